import { expect, test } from './support/fixtures.ts'
import { sit } from './support/indian-poker.ts'
import { play } from './support/keys.ts'
import { part, prompt } from './support/screen.ts'
import { chooseDealer, deal, enter, openDealers, switchGame } from './support/table.ts'

/** Plays moves while no call gets through, so that every key but the first is typed ahead. */
async function typeAhead(table, ...moves) {
  const { promise: typed, resolve } = Promise.withResolvers()
  await table.route('**/*', (route) => typed.then(() => route.continue()))
  await play(table, moves)
  resolve()
}

test.beforeEach(async ({ table }) => {
  for (const name of ['Aoi', 'Ben', 'Chika']) {
    await play(table, openDealers())
    await table.getByRole('dialog').getByRole('textbox').fill(name)
    await play(table, enter())
    await expect(table.getByRole('dialog')).toHaveCount(0)
  }
  await play(table, switchGame())
  await expect(prompt(table)).toHaveText('Seat the players')
})

test('a dealer’s number that is typed ahead picks them, and the next keys reach the table', async ({
  table,
}) => {
  await typeAhead(table, sit(1), chooseDealer(2), sit(3))
  await expect(part(table, 'dealer-name')).toContainText('Ben')
  await expect(part(table, 'stack')).toHaveText(['10', '10'])
})

test('keys typed while the pick is being saved reach the table', async ({ table }) => {
  await play(table, sit(1, 3))
  await expect(prompt(table)).toHaveText('Ready to deal')
  await play(table, openDealers())
  await expect(table.getByRole('dialog')).toBeVisible()
  await typeAhead(table, '2', deal(), 'b')
  await expect(prompt(table)).toHaveText(/Seat 3.*call or fold/i)
  await expect(part(table, 'dealer-name')).toContainText('Ben')
})
