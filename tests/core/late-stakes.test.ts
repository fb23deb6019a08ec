import { describe, expect, test } from 'vitest'
import { gameOf } from '#core/games/games.ts'
import { DEALING_MS, lateStakes } from '#core/round/late-stakes.ts'
import { ante, bonus, cards, deal, decide, FLUSH_AT_SHOWDOWN, FLUSH_ROUND, muck } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'

const undo = (count) => Array(count).fill('undo')
const PAUSE = Symbol('the cards are dealt and looked at')

function lateIn(keyed, id = 'holdem-bonus') {
  const game = gameOf(id)
  let at = 0
  const entries = keyed.flatMap((fact) => {
    at += fact === PAUSE ? DEALING_MS : 100
    return fact === PAUSE ? [] : [{ at, step: fact === 'undo' ? fact : [fact].flat() }]
  })
  return lateStakes(game, game.parseRules({}), entries).map(
    ({ seat, bet, before, after }) => `${seat} ${bet} ${before / 100}→${after / 100}`,
  )
}

const RAISED = ['1 ante 25→500', '1 flop 50→1000', '1 turn 25→500', '1 river 25→500']
const TO_FLOP = FLUSH_ROUND.slice(0, 8)
const TO_CIRCLES = FLUSH_AT_SHOWDOWN.slice(0, 11)

describe('a stake is late when', () => {
  test.each([
    ['an Ante is raised after the showdown', [...FLUSH_ROUND, ante(1, 500)], RAISED],
    ['that is sent in the same step as the cards', [[...FLUSH_ROUND, ante(1, 500)]], RAISED],
    [
      'the round is undone and keyed again',
      [...FLUSH_ROUND, ...undo(FLUSH_ROUND.length), ante(1, 500), ...FLUSH_ROUND.slice(1)],
      RAISED,
    ],
    ['a losing Ante is lowered', [...FLUSH_ROUND, ante(2, 5)], ['2 ante 10→5', '2 flop 20→10']],
    ['a Bonus is added', [...FLUSH_ROUND, bonus(1, 5)], ['1 bonus 0→5']],
    ['a seat is added', [...TO_FLOP, ante(3, 10)], ['3 ante 0→10']],
    ['a seat is taken away', [...TO_FLOP, { type: 'sit-out', seat: 2 }], ['2 ante 10→0']],
    ['a check becomes a bet', [...FLUSH_ROUND, decide(2, 'river', 'bet')], ['2 river 0→10']],
    [
      'a fold keyed at the showdown becomes a bet once another seat has shown',
      [...TO_CIRCLES, decide(1, 'flop', 'fold'), ...FLUSH_AT_SHOWDOWN.slice(-5), decide(1, 'flop', 'bet')],
      ['1 flop 0→50'],
    ],
    ['a bet becomes a fold by undo', [...TO_FLOP, ...undo(4), decide(2, 'flop', 'fold')], ['2 flop 20→0']],
    [
      'the card that was seen is taken off first',
      [ante(1, 5), deal, ...cards(1, 'As'), 'undo', bonus(1, 5)],
      ['1 bonus 0→5'],
    ],
    [
      'the players have their cards, though none is keyed',
      [ante(1, 5), deal, PAUSE, bonus(1, 5)],
      ['1 bonus 0→5'],
    ],
    ['the deal is undone only then', [ante(1, 5), deal, PAUSE, 'undo', ante(1, 50), deal], ['1 ante 5→50']],
  ])('%s', (_, keyed, late) => expect(lateIn(keyed)).toEqual(late))
})

describe('no stake is late when', () => {
  test.each([
    ['a round is simply played', FLUSH_ROUND],
    ['its decisions are keyed at the showdown, after the board', FLUSH_AT_SHOWDOWN],
    [
      'circles are put right before the next card',
      [...TO_CIRCLES, decide(1, 'flop', 'fold'), decide(1, 'flop', 'bet')],
    ],
    [
      'an Ante is put right as the cards go out',
      [ante(1, 5), deal, ante(1, 50), PAUSE, decide(1, 'flop', 'bet')],
    ],
    [
      'Deal was pressed too soon and undone',
      [ante(1, 5), deal, 'undo', PAUSE, ante(2, 5), PAUSE, ante(3, 5)],
    ],
    [
      'a decision is put right before its card',
      [...TO_FLOP, decide(1, 'turn', 'bet'), PAUSE, decide(1, 'turn', 'check')],
    ],
    [
      'only an earlier card, or another hand, is keyed meanwhile',
      [
        ...TO_FLOP,
        decide(1, 'turn', 'bet'),
        ...cards('board', 'Ah'),
        ...cards(2, '7c'),
        decide(1, 'turn', 'check'),
      ],
    ],
    ['a round is undone and keyed the same', [...FLUSH_ROUND, ...undo(FLUSH_ROUND.length), ...FLUSH_ROUND]],
    ['a change is taken back', [...FLUSH_ROUND, ante(1, 500), 'undo']],
    ['only a card changes', [...FLUSH_ROUND, ...cards(1, 'Ah')]],
  ])('%s', (_, keyed) => expect(lateIn(keyed)).toEqual([]))
})

describe('with decisions keyed after the board', () => {
  const shown = [
    ante(1, 25),
    ante(2, 10),
    deal,
    PAUSE,
    ...cards('board', 'Kh 8h 3h 9s 2d'),
    ...cards('dealer', 'Ks Qd'),
  ]
  const bets = (seat) => ['flop', 'turn', 'river'].map((street) => decide(seat, street, 'bet'))
  const first = [...shown, ...bets(1), ...cards(1, 'Jh 4h')]

  test('they are not late, even if put right before the hand is shown', () => {
    expect(lateIn([...first, ...bets(2), decide(2, 'turn', 'check'), muck(2)])).toEqual([])
  })

  test('changing one is late once the seat has shown or mucked', () => {
    expect(lateIn([...first, decide(1, 'turn', 'check')])).toEqual(['1 turn 25→0'])
    expect(lateIn([...first, ...bets(2), muck(2), decide(2, 'river', 'check')])).toEqual(['2 river 10→0'])
  })
})

test('in Indian Poker, a fold that becomes a call is late once a card is keyed', () => {
  const betting = [join(1), join(2), join(3), deal, PAUSE, act(1, 'bet'), act(2, 'call'), act(3, 'fold')]
  const calls = { type: 'change', seat: 3, action: 'call' }
  const [shown] = cards(1, '2c').map((fact) => card(1, fact.card))
  expect(lateIn([...betting, calls, shown], 'indian-poker')).toEqual([])
  expect(lateIn([...betting, shown, calls], 'indian-poker')).toEqual(['3 pot 1→2'])
  expect(lateIn([...betting, shown, ...undo(2), act(3, 'call')], 'indian-poker')).toEqual(['3 pot 1→2'])
})
