import { tableside } from './cli.ts'
import { cards, FLUSH_ROUND } from './holdem.ts'
import { openTable } from './table.ts'

export * from './spoil.ts'

/** Runs the built command on one ledger. */
export const on = (ledger, args, input?) => tableside([...args, '--ledger', ledger], input)

/** Three rounds in an open shift. Ren dealt the third, and the first was corrected from a win to a loss. */
export async function threeRounds() {
  const table = openTable()
  await table.run('table.dealer', 'Mika')
  await table.run('table.name-seat', { seat: 1, name: '=1+1' })
  await table.play(FLUSH_ROUND)
  await table.run('table.name-seat', { seat: 1, name: 'さくら' })
  await table.play(FLUSH_ROUND)
  await table.run('table.dealer', 'Ren')
  await table.play(FLUSH_ROUND)
  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [cards(1, '4c', 1)], reason: 'misread' })
  return table
}

/** The same, with no console holding it. */
export async function closedLedger() {
  const table = await threeRounds()
  await table.service.close()
  return table.path
}
