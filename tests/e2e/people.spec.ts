import { expect, test } from './support/fixtures.ts'
import { flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, sign } from './support/screen.ts'
import { escape, nameSeat, nextRound, openDealers } from './support/table.ts'

const dialog = (page) => page.getByRole('dialog')
const classList = (page) => page.getByLabel('One name a line')
const person = (page, name) =>
  part(page, 'everyone')
    .getByRole('row')
    .filter({ has: page.locator('b', { hasText: name }) })

async function openPeople(page) {
  await link(page, 'Pit').click()
  await link(page, 'People').click()
}

async function saveClass(page, names) {
  await classList(page).fill(names.join('\n'))
  await button(page, 'Save').click()
  await expect(button(page, 'Save')).toBeDisabled()
}

async function takeOver(page, name) {
  await play(page, openDealers())
  await dialog(page).getByRole('textbox').fill(name)
  await dialog(page).getByRole('textbox').press('Enter')
  await dialog(page).waitFor({ state: 'detached' })
}

test('a class list that is left open keeps a dealer who is added in another window', async ({
  table,
  server,
}) => {
  await openPeople(table)
  await classList(table).fill('Mika\nRen')
  const other = await table.context().newPage()
  await other.goto(server.address)
  await prompt(other).waitFor()
  await takeOver(other, 'Chika')
  await expect(table.getByText('kept when you save: Chika')).toBeVisible()
  await button(table, 'Save').click()
  await expect(classList(table)).toHaveValue('Mika\nRen\nChika')
  await takeOver(other, 'ＲＥＮ')
  await takeOver(other, 'Sho')
  await expect(classList(table)).toHaveValue('Mika\nRen\nChika\nSho')
})

test('a name is found by part of it, and put as it is known', async ({ table }) => {
  await openPeople(table)
  await saveClass(table, ['佐藤 花子', 'Ben', 'Mika'])
  await link(table, 'Training').click()
  await link(table, 'Drills').click()
  await button(table, 'Settle a seat').waitFor()
  const field = table.getByRole('textbox')
  await field.fill('花')
  await expect(part(table, 'names').getByRole('button')).toHaveText(['佐藤 花子'])
  await button(table, '佐藤 花子').click()
  await expect(field).toHaveValue('佐藤 花子')
  await field.fill('ben')
  await field.blur()
  await expect(field).toHaveValue('Ben')
})

test('a supervisor merges two who look alike, takes it back, and renames one', async ({ table }) => {
  await openPeople(table)
  await saveClass(table, ['José', 'Mika', 'Jose'])
  await person(table, 'Jose').getByRole('button', { name: 'Merge' }).click()
  await expect(dialog(table)).toContainText('under Jose will count under José')
  await dialog(table).getByRole('button', { name: 'Merge' }).click()
  await sign(table)
  await expect(classList(table)).toHaveValue('José\nMika')

  await button(table, 'Jose Separate').click()
  await dialog(table).getByRole('button', { name: 'Separate' }).click()
  await expect(classList(table)).toHaveValue('José\nMika\nJose')

  await person(table, 'Jose').getByRole('button', { name: 'Rename' }).click()
  await table.getByLabel('New name').fill('mika')
  await table.getByLabel('New name').press('Enter')
  await expect(dialog(table)).toContainText('already means Mika')
  await table.getByLabel('New name').fill('Jose M')
  await table.getByLabel('New name').press('Enter')
  await expect(classList(table)).toHaveValue('José\nMika\nJose M')
})

test('a merge offers to keep the name that has more records', async ({ table }) => {
  await takeOver(table, 'Jose')
  await play(table, flushRound(), nextRound())
  await expect(table.locator('header')).toContainText('Round 2')
  await openPeople(table)
  await saveClass(table, ['Jose', 'José'])
  await person(table, 'Jose').getByRole('button', { name: 'Merge' }).click()
  await expect(dialog(table)).toContainText('under José will count under Jose')
})

test('naming a seat says so if that person is in another', async ({ table }) => {
  await play(table, nameSeat(3))
  await dialog(table).getByRole('textbox').fill('Mika')
  await button(table, 'Save').click()
  await dialog(table).waitFor({ state: 'detached' })
  await play(table, escape(), nameSeat(5))
  await dialog(table).getByRole('textbox').fill('ｍｉｋａ')
  await expect(dialog(table).getByRole('status')).toContainText('Mika is already in seat 3.')
  await dialog(table).getByRole('textbox').fill('Mika S')
  await expect(dialog(table).getByRole('status')).toHaveCount(0)
})

test('adding a supervisor under a name in use asks before it replaces the PIN', async ({ table, sql }) => {
  async function add(name, pin) {
    await button(table, 'Add a supervisor').click()
    await table.getByLabel('Name', { exact: true }).fill(name)
    await table.getByLabel('New PIN').fill(pin)
    await table.getByLabel('The same again').fill(pin)
    await table.getByLabel('The same again').press('Enter')
  }
  await openPeople(table)
  await add('Sato', '4821')
  await sign(table)
  await add('sato', '1111')
  await expect(dialog(table)).toContainText('Sato is already a supervisor')
  await expect(dialog(table).getByRole('button', { name: 'Save' })).toBeDisabled()
  await table.getByLabel('Replace the PIN of Sato').check()
  await dialog(table).getByRole('button', { name: 'Save' }).click()
  await sign(table, '4821')
  expect(sql('SELECT name FROM supervisors')).toEqual([['Sato'], ['Sato']])
})
