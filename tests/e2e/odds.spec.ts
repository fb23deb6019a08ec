import { expect, test } from './support/fixtures.ts'
import { flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { link, part, prompt } from './support/screen.ts'
import { nextRound, toggleReplay } from './support/table.ts'

test('odds are in the replay, the settings and the rules, and never at the live table', async ({ table }) => {
  await play(table, flushRound())
  await expect(prompt(table)).toHaveText('Seat 1: pay 125')
  await expect(table.locator('body')).not.toContainText(/best|edge/i)
  await play(table, nextRound(), toggleReplay())
  await expect(part(table, 'best-play').getByRole('row')).toHaveCount(6)

  await link(table, 'Pit').click()
  await link(table, 'Settings').click()
  await expect(part(table, 'houseEdge')).toHaveText('5.5935%')
  await table.getByLabel('The Ante pays on').selectOption('straight')
  await expect(part(table, 'houseEdge')).toHaveText('2.0369%')
  await table.getByLabel('A pair, 2-2 to 10-10').fill('6')
  await expect(table.getByText('This pay table favours the player')).toBeVisible()

  await link(table, 'Training').click()
  await link(table, 'Rules').click()
  await expect(part(table, 'chart').getByRole('cell')).toHaveCount(169)
  await expect(part(table, 'chart').locator('.fold')).toHaveCount(6)
})
