import { expect, test } from './support/fixtures.ts'
import { sevenSeats } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, sign } from './support/screen.ts'
import { enter, escape, openDealers, openVoid, nextRound, switchGame } from './support/table.ts'
import { nameHand, SEVEN_CALLS } from './support/trainee.ts'

async function openForm(table) {
  for (const name of ['Training', 'Table test']) await link(table, name).click()
}

async function startAtTable(table) {
  await openForm(table)
  await table.getByLabel('Trainee').fill('Ren')
  await table.getByLabel('Kind of test').selectOption({ label: 'Pay-first rounds at the table' })
  await table.getByLabel('How many').fill('1')
  await play(table, enter())
  await sign(table)
  await expect(prompt(table)).toHaveText('Place your bets')
}

test('the form outlives a look at another screen', async ({ table }) => {
  await openForm(table)
  await table.getByLabel('Trainee').fill('Ren')
  await table.getByLabel('How many').fill('3')
  await link(table, 'History').click()
  await openForm(table)
  await expect(table.getByLabel('Trainee')).toHaveValue('Ren')
  await expect(table.getByLabel('How many')).toHaveValue('3')
})

test('no other screen gives an answer away, and the result counts what was not answered', async ({
  table,
}) => {
  await openForm(table)
  await table.getByLabel('Trainee').fill('Ren')
  await play(table, enter())
  await sign(table)
  await expect(part(table, 'ask')).toHaveText('Name the player’s hand')
  await link(table, 'Rules').click()
  for (const screen of ['Table', 'History', 'Verify', 'Pit', 'Training']) {
    await expect(table.getByRole('heading')).toHaveText(['Closed during the test of Ren'])
    await link(table, screen).click()
  }
  await link(table, 'Back to the test').click()
  await expect(part(table, 'ask')).toHaveText('Name the player’s hand')
  await play(table, nameHand('straight'))
  await button(table, 'Abandon the test').click()
  await button(table.getByRole('dialog'), 'Abandon the test').click()
  await expect(part(table, 'unreached')).toHaveText('Questions not answered: 21')
  await expect(table.getByText('None', { exact: true })).toHaveCount(0)
})

test('a void, another dealer and another screen each take a supervisor, and are on the result', async ({
  table,
}) => {
  const dialog = table.getByRole('dialog')
  await startAtTable(table)

  await play(table, openDealers())
  await dialog.getByRole('textbox').fill('Aoi')
  await play(table, enter())
  await expect(dialog.last()).toContainText('During a test this needs a supervisor')
  await play(table, escape())
  await expect(dialog).toHaveCount(1)
  await button(dialog, 'Close').click()
  await expect(part(table, 'dealer-name')).toContainText('Ren')

  await play(table, sevenSeats(), openVoid())
  await dialog.getByRole('textbox').fill('Too hard')
  await play(table, enter())
  await sign(table)
  await expect(button(table, 'Next round')).toBeEnabled()
  await play(table, escape(), nextRound())
  await expect(prompt(table)).toHaveText('Place your bets')

  await link(table, 'Verify').click()
  await button(table, 'Open as a supervisor').click()
  await sign(table)
  await expect(link(table, 'The ledger')).toBeVisible()
  await link(table, 'Table').click()
  await link(table, 'Verify').click()
  await link(table, 'Back to the test').click()

  await expect(prompt(table)).toHaveText('Place your bets')
  await play(table, sevenSeats(), SEVEN_CALLS, escape(), nextRound())
  await expect(table.getByText('A supervisor marks the procedure.')).toBeVisible()
  await link(table, 'Table test').click()
  await button(table, 'Record the marks').click()
  await sign(table)
  await expect(part(table, 'verdict')).toHaveText('Passed (100%)')
  await expect(part(table, 'incidents').getByRole('row')).toHaveText([
    /a void or a ruling.*Sato/,
    /Round 1.*Too hard/,
    /opening other screens.*Sato/,
  ])
})

test('a change of game or dealer is signed and listed, and the way back to the test is free', async ({
  table,
}) => {
  const dialog = table.getByRole('dialog')
  await startAtTable(table)
  for (const ask of [() => part(table, 'game').click(), () => play(table, switchGame())]) {
    await ask()
    await expect(dialog).toContainText('During a test this needs a supervisor')
    await play(table, escape())
    await expect(dialog).toHaveCount(0)
    await expect(prompt(table)).toHaveText('Place your bets')
  }
  await part(table, 'game').click()
  await sign(table)
  await expect(prompt(table)).toHaveText('Seat the players')
  await link(table, 'Verify').click()
  await link(table, 'Back to the test').click()
  await expect(prompt(table)).toHaveText('Place your bets')

  await play(table, openDealers())
  await dialog.getByRole('textbox').fill('Aoi')
  await play(table, enter())
  await sign(table)
  await expect(part(table, 'dealer-name')).toContainText('Aoi')
  await play(table, openDealers())
  await dialog.getByRole('textbox').fill('Ren')
  await play(table, enter())
  await expect(dialog).toHaveCount(0)

  await play(table, sevenSeats(), SEVEN_CALLS, escape(), nextRound())
  await expect(table.getByText('A supervisor marks the procedure.')).toBeVisible()
  await link(table, 'Table test').click()
  await button(table, 'Record the marks').click()
  await sign(table)
  await expect(part(table, 'incidents').getByRole('row')).toContainText([
    /a change of game.*Sato/,
    /a change of dealer.*Sato/,
  ])
})
