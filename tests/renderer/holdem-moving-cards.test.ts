import { expect, test } from 'vitest'
import { cardsOf, holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { setCard } from '#renderer/games/holdem-bonus/keying/moves/cards.ts'
import { ante, cards, FLUSH_AT_SHOWDOWN, FLUSH_ROUND, irregularity } from '../support/holdem.ts'
import { refusalOf } from './support/desk.ts'
import { holdemTable } from './support/holdem.ts'

const AT_TURN = FLUSH_ROUND.slice(0, 10)

test.each([
  ['step by step', FLUSH_ROUND],
  ['at the showdown', FLUSH_AT_SHOWDOWN],
])('keyed %s, any card on the table can be moved to the one that is asked for', async (_, round) => {
  let moved = 0
  for (const [keyed, { type, holder, index }] of round.entries()) {
    if (type !== 'card') continue
    const facts = round.slice(0, keyed)
    for (const card of holdersOfCards(holdemTable(facts).desk.felt).keys()) {
      const { desk, keying } = holdemTable(facts)
      const { remedy } = await refusalOf(keying.make(setCard(card)))
      await remedy.run()
      expect(cardsOf(desk.felt, holder)[index]).toBe(card)
      moved++
    }
  }
  expect(moved).toBe((11 * 10) / 2)
})

test('a card moved from the flop to the turn leaves its place to be keyed, and play goes on', async () => {
  const table = holdemTable(AT_TURN)
  await (await refusalOf(table.press('8h'))).remedy.run()
  expect(table.at()).toEqual({ kind: 'card', holder: 'board', index: 1 })
  await table.press('8d')
  expect(table.desk.felt.board).toEqual(['Kh', '8d', '3h', '8h', null])
  expect(table.at()).toMatchObject({ kind: 'decision', street: 'river' })
})

test('a move that the table would refuse is not offered', async () => {
  const [deal, bet] = FLUSH_ROUND.slice(2)
  const walked = irregularity('walked-away', { seats: [1] })
  const table = holdemTable([ante(1, 25), deal, bet, ...cards('board', 'Kh 8h 3h'), walked])
  expect(table.at()).toEqual({ kind: 'card', holder: 'board', index: 3 })
  const refused = await refusalOf(table.press('8h'))
  expect([refused.refusal.code, refused.remedy]).toEqual(['duplicate-card', undefined])
})
