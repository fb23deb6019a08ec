import { FLUSH_ROUND } from './holdem.ts'
import { openTable } from './table.ts'

export const tray = (ones) => [{ value: 100, count: ones }]
export const correction = (steps, version = 1) => ({ round: 1, version, steps, reason: 'misread' })
export const mispay = (paid, madeGood) => ({ round: 1, seat: 1, bet: 'ante', paid, madeGood })

/** One round dealt by Mika, which the house lost by 95. */
export async function afterOneRound() {
  const table = openTable()
  await table.run('shift.count-opening', tray(1000))
  await table.run('table.dealer', 'Mika')
  await table.run('table.name-seat', { seat: 1, name: "Aoi'); --" })
  await table.play(FLUSH_ROUND)
  await table.unlock()
  return table
}
