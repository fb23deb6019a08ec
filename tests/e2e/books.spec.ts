import { expect, test } from './support/fixtures.ts'
import { bet, flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, sign } from './support/screen.ts'
import { nextRound, openVoid, toggleReplay } from './support/table.ts'

const dialog = (page) => page.getByRole('dialog')
const recordButton = (page) => dialog(page).getByRole('button', { name: 'Record', exact: true })
const fives = (page) => page.getByLabel('Chips of 5', { exact: true })

/** Opens a tray of 1,000, of which seat 1 wins 125 and seat 2 gives back 30 in each round. */
async function dealCounted(table, rounds = 1) {
  await link(table, 'Pit').click()
  await button(table, 'Count the tray and open').click()
  await fives(table).fill('200')
  await recordButton(table).click()
  await link(table, 'Table').click()
  for (let round = 1; round <= rounds; round++) {
    await expect(prompt(table)).toHaveText('Place your bets')
    await play(table, flushRound(), nextRound())
    await expect(table.locator('header')).toContainText(`Round ${round + 1}`)
  }
}

async function pushTheAnte(table, madeGood) {
  await play(table, toggleReplay())
  await button(table, 'Record a mispay').click()
  await table.getByLabel('The dealer really').selectOption('Pushed')
  await table.getByLabel('The difference was made good').setChecked(madeGood)
  await recordButton(table).click()
  await sign(table)
}

async function voidTheRound(table) {
  await link(table, 'Correct or void').click()
  await prompt(table).waitFor()
  await play(table, openVoid())
  await dialog(table).getByRole('textbox').fill('A marked card')
  await dialog(table).getByRole('textbox').press('Enter')
  await button(table, 'Review').click()
  await table.getByLabel('Reason').fill('A marked card')
}

async function expectNothingToRecord(table, verdict) {
  await button(table, 'Record a mispay').click()
  await expect(part(table, 'owed')).toHaveText(verdict)
  await expect(recordButton(table)).toBeDisabled()
  await button(table, 'Cancel').click()
}

async function count(table, chips) {
  await fives(table).fill(String(chips))
  await button(table, 'Record the count').click()
}

test('a void over an open mispay recovers what the seat really has, and leaves no debt', async ({
  table,
}) => {
  await dealCounted(table)
  await pushTheAnte(table, false)
  await voidTheRound(table)
  await expect(part(table, 'differences')).toContainText('Recover 100')
  await recordButton(table).click()
  await expect(table.getByRole('status').filter({ hasText: 'Corrected' })).toContainText(
    'Seat 1: Recover 100',
  )
  await expectNothingToRecord(table, 'Nothing is owed on this bet.')

  await link(table, 'Pit').click()
  await expect(part(table, 'open-mispays')).toContainText('Nothing is owed')
  await button(table, 'Count and close').click()
  await count(table, 200)
  await expect(dialog(table)).toContainText('The tray balances.')
  await expect(part(table, 'still-owed')).toHaveCount(0)
})

test('the close tells of an open mispay, and its report of the making good', async ({ table }) => {
  await dealCounted(table)
  await pushTheAnte(table, false)
  await link(table, 'Pit').click()
  await button(table, 'Count and close').click()
  await expect(part(table, 'still-owed')).toContainText('Open mispays: 1.')
  await expect(dialog(table)).not.toContainText('930')
  await count(table, 186)
  await expect(part(table, 'expected')).toHaveText('930')
  await expect(dialog(table)).toContainText('The tray balances.')
  await expect(part(table, 'still-owed')).toContainText('Open mispays: 1. Whatever the count shows')
  await button(table, 'Close the shift').click()
  await expect(part(table, 'chain-head')).toBeAttached()

  await link(table, 'Shift').click()
  await button(table, 'Make good').click()
  await recordButton(table).click()
  await expect(part(table, 'open-mispays')).toContainText('Nothing is owed')
  await link(table, 'Reports').click()
  await link(table, 'Shift 1').click()
  await expect(part(table, 'since-close')).toContainText(/Round 1 .* Shift 2 .* Made good/)
})

test('a mispay that was made good owes nothing, before a void or after', async ({ table }) => {
  await dealCounted(table)
  await pushTheAnte(table, true)
  await expectNothingToRecord(table, 'Made good already. Nothing is owed.')
  await voidTheRound(table)
  await expect(part(table, 'differences')).toContainText('Recover 125')
  await recordButton(table).click()
  await expectNothingToRecord(table, 'Nothing is owed on this bet.')
})

test('a mispay with no amount yet is not said to owe nothing', async ({ table }) => {
  await dealCounted(table)
  await pushTheAnte(table, true)
  await button(table, 'Record a mispay').click()
  await table.getByLabel('The dealer really').selectOption('Took')
  await expect(part(table, 'owed')).toHaveText('Give the amount to see what is owed.')
  await table.getByLabel('Amount').fill('lots')
  await expect(part(table, 'owed')).toHaveText('Give the amount to see what is owed.')
})

test('an open mispay is made good from the list', async ({ table }) => {
  await dealCounted(table)
  await pushTheAnte(table, false)
  await link(table, 'Pit').click()
  await expect(part(table, 'open-mispays')).toContainText('pay 25 to seat 1')
  await button(table, 'Make good').click()
  await recordButton(table).click()
  await expect(part(table, 'open-mispays')).toContainText('Nothing is owed')
})

test('the closing count is blind, and its recount, its note and the next opening are reported', async ({
  table,
}) => {
  await dealCounted(table)
  await link(table, 'Pit').click()
  await link(table, 'Report').click()
  await expect(part(table, 'chain-head')).toBeAttached()
  await expect(part(table, 'expected')).toHaveCount(0)
  await link(table, 'Shift').click()
  await button(table, 'Count and close').click()
  await fives(table).fill('170')
  await expect(table.locator('body')).not.toContainText(/905|95/)
  await button(table, 'Record the count').click()
  await expect(dialog(table)).toContainText('The tray is 55 short.')

  await button(table, 'Count again').click()
  await expect(fives(table)).toHaveValue('170')
  await table.reload()
  await button(table, 'Count and close').click()
  await expect(fives(table)).toHaveValue('170')
  await count(table, 180)
  await table.getByLabel('Note on the variance').fill('A red chip is missing')
  await button(table, 'Close the shift').click()
  await expect(part(table, 'note')).toContainText('A red chip is missing')
  await expect(part(table, 'blind-counts')).toContainText('850 → 900')

  await link(table, 'Shift').click()
  await button(table, 'Count the tray and open').click()
  await expect(fives(table)).toHaveValue('')
  await fives(table).fill('181')
  await recordButton(table).click()
  await expect(part(table, 'handover')).toContainText(
    '5 more than the last close left. Shift 1 closed with 900.',
  )
  await button(table, 'Correct opening count').click()
  await expect(fives(table)).toHaveValue('181')
})

test('a shift that has only a closing count is not logged as uncounted', async ({ table }) => {
  await play(table, flushRound(), nextRound())
  await expect(table.locator('header')).toContainText('Round 2')
  await link(table, 'Pit').click()
  await button(table, 'Count and close').click()
  await count(table, 100)
  await button(table, 'Close the shift').click()
  await expect(part(table, 'chain-head')).toBeAttached()
  await link(table, 'Activity').click()
  await expect(table.getByText('Shift 1 closed without both counts')).toBeVisible()
})

test('a shift is not closed uncounted in the middle of a round', async ({ table, sql }) => {
  await play(table, bet(1, 10))
  await link(table, 'Pit').click()
  await button(table, 'Close uncounted').click()
  await expect(dialog(table)).toContainText('A round is in progress')
  await expect(button(table, 'Close the shift')).toBeDisabled()

  await table.clock.setFixedTime(Date.now() + 30 * 3_600_000)
  await table.reload()
  const offer = table.getByRole('complementary')
  await button(offer, 'Close uncounted').click()
  await expect(offer).toContainText('A round is in progress')
  expect(sql('SELECT id FROM shift_closes')).toEqual([])
})

test('a change of dealer is previewed, and the closed report lists it', async ({ table, sql }) => {
  await dealCounted(table, 2)
  await link(table, 'Pit').click()
  await button(table, 'Close uncounted').click()
  await button(table, 'Close the shift').click()
  await link(table, 'Its rounds').click()
  await table.locator('[data-round="1"]').click()
  await button(table, 'Change dealer').click()
  await table.getByLabel('Really dealt by').fill('Ren')
  await table.getByLabel('To round').fill('9')
  await expect(dialog(table)).toContainText('There is no finished round 9.')
  await expect(recordButton(table)).toBeDisabled()
  await table.getByLabel('To round').fill('2')
  await expect(part(table, 'dealers').locator('tbody td')).toHaveText(['Rounds 1 to 2', '(no name)', 'Ren'])
  await recordButton(table).click()
  await sign(table)
  await expect(table.getByText('Shift 1 was closed before the dealer was changed').first()).toBeVisible()

  await link(table, 'Pit').click()
  await link(table, 'Reports').click()
  await link(table, 'Shift 1').click()
  await expect(part(table, 'since-close')).toContainText('Rounds 1 to 2 Dealer changed')
  expect(sql('SELECT id FROM shifts')).toEqual([[1]])
})
