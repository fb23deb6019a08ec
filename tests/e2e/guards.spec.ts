import { expect, test } from './support/fixtures.ts'
import { bet, changeAnte, flushRound, pay } from './support/holdem-bonus.ts'
import { act, reveal, sit } from './support/indian-poker.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, seat, sign } from './support/screen.ts'
import {
  cards,
  deal,
  enter,
  nextRound,
  openRuling,
  openVoid,
  pickSeat,
  switchGame,
  toggleReplay,
} from './support/table.ts'

const cells = (page, name) => page.getByRole('dialog').locator(`[data-test=${name}]`).getByRole('cell')

async function saveSettings(page, change) {
  await link(page, 'Pit').click()
  await link(page, 'Settings').click()
  await change()
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await sign(page)
  await expect(page.getByText('Saved. The changes apply')).toBeVisible()
  await link(page, 'Table').click()
  await prompt(page).waitFor()
}

async function correctLastRound(page) {
  await expect(prompt(page)).toHaveText(/Place your bets|Ready/)
  await play(page, toggleReplay())
  await link(page, 'Correct or void').click()
  await prompt(page).waitFor()
}

test('an Ante raised after the showdown shows in History, on its page and in the report', async ({
  table,
}) => {
  await play(table, flushRound(), changeAnte(500))
  await expect(prompt(table)).toHaveText('Seat 1 has changed: give 2,375')
  await button(table, 'Next round').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  await link(table, 'History').click()
  await table.getByLabel('Marked').selectOption('Late stake')
  await expect(table.locator('[data-round]')).toContainText('Late stake')
  await table.locator('[data-round]').click()
  await expect(table.getByText(/^Late stake — Seat 1: Ante 25 → 500/)).toBeVisible()
  await link(table, 'Pit').click()
  await link(table, 'Reports').click()
  await table.locator('a[href$="/1"]').click()
  await expect(part(table, 'late-stakes')).toContainText(/Round 1\s+· Seat 1: Ante 25 → 500.*not signed/)
})

test('a table may have a supervisor sign a late stake, and a void', async ({ table, sql }) => {
  await saveSettings(table, () => table.getByLabel('A void, or a stake changed').check())
  await play(table, flushRound(), changeAnte(500))
  await expect(table.getByRole('dialog')).toContainText('Seat 1, Ante: 25 → 500')
  await sign(table)
  await expect(seat(table, 1)).toContainText('500')

  await play(table, openVoid())
  await table.getByLabel('Reason').fill('misdeal')
  await play(table, enter())
  await expect(table.getByText('a void needs a supervisor')).toBeVisible()
  await sign(table)
  await expect(prompt(table)).toHaveText('Seat 1 has changed: take back 125')
  await play(table, pay())
  await expect(prompt(table)).toHaveText('Seat 2 has changed: give 30')
  await button(table, 'Next round').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql("SELECT was, became, signed_by FROM late_stakes WHERE bet = 'ante'")).toEqual([
    [2500, 50_000, 'Sato'],
  ])
})

test('a yen table refuses a fraction of a yen as a bet, a buy-in or a chip', async ({ table, sql }) => {
  await saveSettings(table, () => button(table, 'Yen').click())
  await play(table, bet(1, '1000.55'))
  await expect(table.getByText('1,000.55 has a fraction of a yen')).toBeVisible()

  await link(table, 'Pit').click()
  await table.getByLabel('Amount').fill('500.5')
  await table.getByLabel('Amount').blur()
  await expect(table.getByRole('alert')).toContainText('fraction of a yen')
  await table.getByLabel('Amount').press('Enter')

  await link(table, 'Settings').click()
  await button(table, 'Dollars').click()
  await table.getByLabel('Unit').selectOption('JPY')
  await table.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(table.getByLabel('Value').nth(1)).toBeFocused()
  await table.getByLabel('Value').nth(1).blur()
  await expect(table.getByRole('alert')).toContainText('2.50 has a fraction of a yen')
  expect(
    sql(
      'SELECT (SELECT count(*) FROM entries), (SELECT count(*) FROM chip_movements), (SELECT count(*) FROM settings)',
    ),
  ).toEqual([[0, 0, 1]])
})

test('the rulings that hold after the payout are offered by name', async ({ table, sql }) => {
  await play(table, flushRound(), nextRound())
  await correctLastRound(table)
  await play(table, openRuling())
  await table.getByLabel('One player on two Antes').check()
  await table.getByRole('checkbox', { name: 'Seat 1' }).check()
  await expect(button(table, 'Apply')).toBeDisabled()
  await table.getByRole('checkbox', { name: 'Seat 2' }).check()
  await button(table, 'Apply').click()
  await button(table, 'Review').click()
  await expect(table.getByLabel('Reason')).toHaveValue('One player on two Antes')
  await expect(cells(table, 'differences')).toContainText(['Recover 125', 'Pay 30'])
  await table.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click()

  await button(table, 'Undo').click()
  await play(table, openRuling())
  await table.getByLabel('A marked or foreign card').check()
  await button(table, 'Apply').click()
  await button(table, 'Review').click()
  await table.getByRole('button', { name: 'Record', exact: true }).click()
  await sign(table)
  await expect(part(table, 'record').first()).toContainText('Sato A marked or foreign card')
  expect(sql('SELECT void, house_net FROM current_settlements')).toEqual([['round', 0]])

  await link(table, 'Training').click()
  await link(table, 'Rules').click()
  await expect(part(table, 'after-payout').getByRole('row')).toHaveText([
    /marked.*round is void/,
    /two Antes.*seats are void/,
  ])
})

test('a correction shows the card that changed, and practice chips are never dollars', async ({ table }) => {
  await saveSettings(table, () => button(table, 'Dollars').click())
  await play(table, switchGame(), sit(1, 2), deal(), act('check check'), reveal('As Ks'), nextRound())
  await correctLastRound(table)
  await play(table, pickSeat(1), cards('2c'), enter())
  await expect(cells(table, 'changes').first()).toHaveText('Seat 1: card')
  await expect(cells(table, 'changes').locator('[data-card=As], [data-card="2c"]')).toHaveCount(2)
  await expect(cells(table, 'differences')).toContainText(['Recover 2', 'Pay 2'])
  await table.getByLabel('Reason').fill('misread')
  await play(table, enter())
  await sign(table)
  await expect(part(table, 'changes').first()).toBeVisible()
  await expect(table.locator('article.paper')).toContainText('Practice chips')
  await expect(table.locator('main')).not.toContainText('$')
  await link(table, 'History').click()
  await expect(table.locator('[data-round]')).toContainText('Practice chips')
  await expect(table.locator('main')).not.toContainText('$')
  await link(table, 'Pit').click()
  await link(table, 'Reports').click()
  await table.locator('a[href$="/1"]').click()
  await expect(table.getByText(/misread\s+· Practice chips/)).toBeVisible()
})

test('what is printed or saved from the sample ledger says so', async ({ table }) => {
  await link(table, 'History').click()
  await button(table, 'Explore a sample ledger').click()
  await table.locator('[data-round]').first().waitFor({ timeout: 60_000 })
  const saved = table.waitForEvent('download')
  await button(table, /CSV/).click()
  expect((await saved).suggestedFilename()).toBe('sample-tableside-rounds.csv')
  await table.locator('[data-round]').nth(12).click()
  await link(table, 'Correct or void').waitFor()
  await expect(part(table, 'sample-stamp')).toBeHidden()
  await table.emulateMedia({ media: 'print' })
  await expect(part(table, 'sample-stamp')).toBeVisible()
})
