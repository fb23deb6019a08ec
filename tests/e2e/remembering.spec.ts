import { tableside } from '../support/cli.ts'
import { expect, test } from './support/fixtures.ts'
import { flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part } from './support/screen.ts'
import { escape, nextRound, openDealers, stepBack, toggleReplay, undo } from './support/table.ts'

const visit = (page, path) => page.evaluate((hash) => (location.hash = hash), path)

async function lookAtTheTable(page) {
  await link(page, 'Table').click()
  await part(page, 'prompt').waitFor()
}

test.describe('with some rounds in the ledger', () => {
  test.use({
    ledger: async ({ ledger }, use) => {
      tableside(['demo', '--ledger', ledger, '--rounds', '120'])
      await use(ledger)
    },
  })

  test('the arrows step through a replay, beside the keys of its screen', async ({ table }) => {
    await play(table, toggleReplay())
    const place = table.locator('.stepper > .when')
    const last = Number((await place.innerText()).split('/')[1])
    await play(table, stepBack(3), 'ArrowRight')
    await expect(place).toHaveText(`${last - 2} / ${last}`)
    await play(table, toggleReplay())
    await part(table, 'prompt').waitFor()
  })

  test('Back returns to the same page of History, at the same place', async ({ table }) => {
    await link(table, 'History').click()
    await button(table, 'Older').click()
    await expect(table.locator('[data-round="120"]')).toHaveCount(0)
    const row = table.locator('[data-round]').last()
    const number = await row.getAttribute('data-round')
    await row.click()
    await table.getByRole('heading', { name: `Round ${number}` }).waitFor()
    await play(table, escape())
    await expect(table.locator(`[data-round="${number}"]`)).toBeInViewport()
    await button(table, 'More filters').click()
    await table.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Hold’em Bonus' })
    await expect(button(table, 'Newer')).toBeDisabled()
  })

  test('a half-written note stays with its own round', async ({ table, sql }) => {
    const note = table.getByRole('textbox', { name: 'Note' })
    await visit(table, '/history/5')
    await note.fill('Seat 2 bet late')
    await button(table, 'Newer').click()
    await table.getByRole('heading', { name: 'Round 6' }).waitFor()
    await expect(note).toBeEmpty()
    await lookAtTheTable(table)
    await visit(table, '/history/5')
    await note.press('Enter')
    await expect(part(table, 'record').last()).toContainText('Seat 2 bet late')
    await expect(note).toBeEmpty()
    expect(sql("SELECT count(*) FROM notes WHERE text = 'Seat 2 bet late'")).toEqual([[1]])
  })

  test('a varied round waits in Verify, says that it is varied, and can be put back', async ({ table }) => {
    const board = table.getByRole('textbox', { name: 'Board' })
    await visit(table, '/history/3')
    await link(table, 'What if').click()
    const dealt = await board.inputValue()
    await expect(table.getByText('Not as dealt')).toHaveCount(0)
    await board.fill('2c 3c')
    await lookAtTheTable(table)
    await link(table, 'Verify').click()
    await expect(board).toHaveValue('2c 3c')
    await expect(table.getByText('Not as dealt')).toBeVisible()
    await button(table, 'Put back as dealt').click()
    await expect(board).toHaveValue(dealt)
  })
})

test('a correction waits for its round until it is cancelled', async ({ table }) => {
  await play(table, flushRound(), nextRound())
  await expect(part(table, 'prompt')).toHaveText('Place your bets')
  async function correct() {
    await visit(table, '/history/1')
    await link(table, 'Correct or void').click()
    await button(table, 'Cancel').waitFor()
  }
  await correct()
  const settled = await part(table, 'prompt').textContent()
  await play(table, undo())
  await expect(part(table, 'prompt')).not.toHaveText(settled)
  const undone = await part(table, 'prompt').textContent()
  await link(table, 'History').click()
  await correct()
  await expect(part(table, 'prompt')).toHaveText(undone)
  await button(table, 'Cancel').click()
  await link(table, 'Correct or void').click()
  await expect(part(table, 'prompt')).toHaveText(settled)
})

test('a chip movement, a drill’s trainee and a printed head wait in their forms', async ({ table }) => {
  const fields = [
    ['/pit/shift', table.getByLabel('Amount'), '250'],
    ['/training/drills', table.getByRole('main').locator('input').first(), 'Ren'],
    ['/verify/ledger', table.getByRole('textbox', { name: /head/i }), '12-ab'],
  ]
  for (const [path, field, text] of fields) {
    await visit(table, path)
    if (path === '/verify/ledger') await table.getByText('Advanced').first().click()
    await field.fill(text)
    await lookAtTheTable(table)
    await visit(table, path)
    await expect(field).toHaveValue(text)
    await lookAtTheTable(table)
  }
})

test('settings that wait say so when others were saved meanwhile', async ({ table, server }) => {
  await visit(table, '/pit/settings')
  await table.getByLabel('Table’s name').fill('Table 9')
  await lookAtTheTable(table)
  const body = JSON.stringify({ name: 'settings.preset', input: 'yen', id: 'yen' })
  await fetch(`${server.address}call`, { method: 'POST', body })
  await visit(table, '/pit/settings')
  await expect(table.getByRole('alert')).toContainText('changed elsewhere')
  await button(table, 'Discard').click()
  await expect(table.getByRole('alert')).toHaveCount(0)
})

test('each game keeps its hand in Verify until it is started again', async ({ table }) => {
  const [board, card] = [
    table.getByRole('textbox', { name: 'Board' }),
    table.getByRole('textbox', { name: 'Cards' }).first(),
  ]
  await link(table, 'Verify').click()
  await board.fill('Kh 8h 3h 9s 2d')
  await table.getByRole('main').getByRole('button', { name: 'Indian Poker' }).click()
  await expect(board).toHaveCount(0)
  await card.fill('As')
  await lookAtTheTable(table)
  await link(table, 'Verify').click()
  await expect(card).toHaveValue('As')
  await button(table, 'Start again').click()
  await expect(card).toBeEmpty()
  await table.getByRole('main').getByRole('button', { name: 'Hold’em Bonus' }).click()
  await table.locator('[data-pad="Qd"]').click()
  await expect(board).toHaveValue('Kh 8h 3h 9s 2d')
})

test('unsaved settings wait, but not for another ledger', async ({ table }) => {
  const name = table.getByLabel('Table’s name')
  await visit(table, '/pit/settings')
  await name.fill('Table 9')
  await lookAtTheTable(table)
  await visit(table, '/pit/settings')
  await expect(name).toHaveValue('Table 9')
  await expect(button(table, 'Save')).toBeEnabled()
  await link(table, 'History').click()
  await button(table, 'sample').click()
  await table.getByRole('complementary').waitFor()
  await visit(table, '/pit/settings')
  await expect(name).not.toHaveValue('Table 9')
})

test('a dialog keeps what was typed through an IME’s Esc and Enter, and a stray tap', async ({
  table,
  context,
}) => {
  const ime = await context.newCDPSession(table)
  const compose = (text) => ime.send('Input.imeSetComposition', { text, selectionStart: 2, selectionEnd: 2 })
  const press = (key, windowsVirtualKeyCode) =>
    ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode })
  const field = table.getByRole('dialog').getByRole('textbox')
  await play(table, openDealers())
  await field.click()
  await compose('さと')
  await press('Escape', 27)
  await press('Enter', 229)
  await ime.send('Input.insertText', { text: '佐藤' })
  // As Safari sends it, after the composition has ended.
  await press('Escape', 229)
  await table.mouse.click(5, 400)
  await field.pressSequentially('A')
  await expect(field).toHaveValue('佐藤A')
  await play(table, escape())
  await expect(field).toHaveCount(0)
})

test.describe('where daylight saving skips midnight', () => {
  test.use({ timezoneId: 'America/Santiago' })

  test('the date filter covers that day and no more', async ({ table }) => {
    await link(table, 'History').click()
    await button(table, 'More filters').click()
    const dates = table.locator('input[type=date]')
    for (const [index, moment] of ['2026-09-06T04:00Z', '2026-09-07T03:00Z'].entries()) {
      await dates.nth(index).fill('2026-09-06')
      await expect(table).toHaveURL(new RegExp(`=${Date.parse(moment)}`))
      await expect(dates.nth(index)).toHaveValue('2026-09-06')
    }
  })
})
