import { expect, onTestFinished, test } from 'vitest'
import { gameOf } from '#core/games/games.ts'
import { auditFile, stillHolds } from '#service/ledger/audit.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { tamper } from '../support/ledger.ts'
import { openTable } from '../support/table.ts'

const game = gameOf('holdem-bonus')
const SMALL_ROUND = FLUSH_ROUND.map((fact) => (fact.amount === 2500 ? { ...fact, amount: 500 } : fact))

/** Plays a later release, in which a round with an Ante of 25 is booked a unit better for the house. */
function releaseAFix() {
  const { book, earlierEngines } = game
  onTestFinished(() => void Object.assign(game, { book, earlierEngines }))
  game.earlierEngines = [...earlierEngines, book]
  game.book = (felt) => {
    const booking = book(felt)
    const affected = booking.seats[0].bets[0].stake === 2500
    return affected ? { ...booking, houseNet: booking.houseNet + 100 } : booking
  }
}

async function dealtBeforeAFix() {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  await table.play(SMALL_ROUND)
  releaseAFix()
  return table
}

test('a fix excuses the rounds that it changes, and no others', async () => {
  const table = await dealtBeforeAFix()
  await table.play(FLUSH_ROUND)
  expect(auditFile(table.path)).toMatchObject({ ok: true, rounds: 3, supersededRounds: [1] })
})

test.each([1, 2])('a fix does not excuse a wrong figure in round %i', async (round) => {
  const table = await dealtBeforeAFix()
  await table.service.close()
  tamper(table.path, `UPDATE bets SET net = net + 1 WHERE round_id = ${round}`)
  expect(auditFile(table.path).finding).toMatchObject({ cause: 'replay', round })
})

test('a change of dealer moves no money, even after a fix', async () => {
  const table = await dealtBeforeAFix()
  const money = () => table.rows('SELECT round_id, house_net FROM current_settlements ORDER BY round_id')
  const before = money()
  await table.unlock()
  await table.run('round.reassign', { first: 1, last: 2, dealer: 'Ren' })
  expect(money()).toEqual(before)
  expect(table.rows('SELECT house_change FROM settlements WHERE version = 2')).toEqual([
    { house_change: 0 },
    { house_change: 0 },
  ])
  expect(auditFile(table.path).ok).toBe(true)
})

test("a close's figures hold in any order and beside new ones, but not when one differs or is gone", () => {
  const stored = { houseNet: '5', count: { total: '9' } }
  expect(stillHolds(stored, { tips: '0', count: { total: '9' }, houseNet: '5' })).toBe(true)
  expect(stillHolds(stored, { houseNet: '5', count: { total: '8' } })).toBe(false)
  expect(stillHolds(stored, { count: { total: '9' } })).toBe(false)
})
