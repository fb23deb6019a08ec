import { expect, test } from 'vitest'
import { holdemBonus as game } from '#core/games/holdem-bonus/game.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import {
  ante,
  cards,
  deal,
  decide,
  FLUSH_AT_SHOWDOWN,
  FLUSH_ROUND,
  irregularity,
  keying,
} from '../support/holdem.ts'

function orderOf(keyed) {
  const steps = keyed.map((each) => (each === 'undo' ? each : [each].flat()))
  checkSteps(game, DEFAULT_RULES, [], steps)
  return game.orderOfPlay(DEFAULT_RULES, steps)
}

const factsOf = (keyed) => orderOf(keyed).happenings.flatMap(({ facts }) => facts)
const DEALT = FLUSH_AT_SHOWDOWN.slice(0, 4)

test('a round keyed at the showdown is played back as it would have been keyed step by step', () => {
  expect(orderOf(FLUSH_AT_SHOWDOWN).keyed).toBe('at-showdown')
  expect(factsOf(FLUSH_AT_SHOWDOWN)).toEqual(FLUSH_ROUND)
})

test('a round keyed step by step needs no other order', () => {
  expect(orderOf(FLUSH_ROUND)).toBeNull()
})

test('a round says that its way was changed', () => {
  const keyed = [...FLUSH_ROUND.slice(0, 4), keying('at-showdown'), ...FLUSH_AT_SHOWDOWN.slice(4)]
  expect(orderOf(keyed).keyed).toBe('both-ways')
  expect(factsOf(keyed)).toEqual(FLUSH_ROUND)
})

test('a card that was changed is shown as it ended up, with each step that keyed it, and an undone one is not', () => {
  const [changed] = cards('board', '9d', 3)
  const { happenings } = orderOf([...FLUSH_AT_SHOWDOWN, changed, ...cards('board', '9c', 3), 'undo'])
  expect(happenings.filter(({ facts }) => facts[0].index === 3)).toMatchObject([
    { facts: [changed], steps: [7, FLUSH_AT_SHOWDOWN.length] },
  ])
})

test('a ruling comes after the decisions that preceded it and before its street, however late it was keyed', () => {
  const early = irregularity('early-board', { street: 'turn', during: 'turn' })
  const board = cards('board', 'Kh 8h 3h 9s')
  const [flops, turn] = [[decide(1, 'flop', 'bet'), decide(2, 'flop', 'bet')], decide(2, 'turn', 'check')]
  expect(factsOf([...DEALT, board, [...flops, turn, early]])).toEqual([
    ...[ante(1, 25), ante(2, 10), deal, ...flops],
    ...[...board.slice(0, 3), turn, early, board[3]],
  ])
})

test('a missed burn comes just before the cards that were dealt in the end', () => {
  const burn = irregularity('burn-missed', { card: 'As', street: 'turn', during: 'turn' })
  expect(factsOf([...DEALT, burn, ...FLUSH_AT_SHOWDOWN.slice(4)])).toEqual(FLUSH_ROUND.toSpliced(10, 0, burn))
})
