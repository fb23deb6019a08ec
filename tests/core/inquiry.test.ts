import { describe, expect, test } from 'vitest'
import { holdemBonus as game } from '#core/games/holdem-bonus/game.ts'
import { inquire } from '#core/games/holdem-bonus/play/inquiry.ts'
import { IRREGULARITY_KINDS, KINDS_ABOUT } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import {
  canHaveHappened,
  possibleSeats,
  possibleStages,
  possibleStreets,
} from '#core/games/holdem-bonus/play/possible.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold } from '#core/round/entries.ts'
import { ante, cards, deal, decide, FLUSH_ROUND, irregularity, keying } from '../support/holdem.ts'

function feltAfter(...facts) {
  checkSteps(game, DEFAULT_RULES, [], [facts.flat()])
  return fold(game, DEFAULT_RULES, [facts.flat()])
}

const [BETS, DEALT, FLOP_DECIDED, FLOP_OUT, TURN_BEGUN, RIVER_DECIDED, RIVER_OUT] = [
  2, 3, 5, 8, 9, 13, 14,
].map((count) => FLUSH_ROUND.slice(0, count))
const UNFOLLOWED = [...BETS, keying('at-showdown'), deal]
const BOARD = cards('board', 'Kh 8h 3h 9s 2d')
const allBets = (seat) => ['flop', 'turn', 'river'].map((street) => decide(seat, street, 'bet'))
const offered = (facts) => IRREGULARITY_KINDS.filter((kind) => canHaveHappened(feltAfter(facts), kind))

test('each kind is under one topic, and has a digit there', () => {
  expect(Object.values(KINDS_ABOUT).flat().sort()).toEqual(IRREGULARITY_KINDS.toSorted())
  for (const kinds of Object.values(KINDS_ABOUT)) expect(kinds.length).toBeLessThanOrEqual(9)
})

describe('what can have happened', () => {
  test('before the deal, nothing that needs a card to be out', () => {
    expect(offered(BETS)).toEqual(['shared-ante', 'bad-cards', 'supervisor-void', 'other'])
  })

  test('once the river is out, nothing that needs a card or a decision to come', () => {
    expect(offered(RIVER_OUT)).toEqual([
      ...['shared-ante', 'stake-changed', 'wrong-bet-size', 'bad-cards', 'drawn-seen'],
      ...['burn-missed', 'burn-missed-acted', 'supervisor-void', 'other'],
    ])
  })

  test('in a void round, nothing', () => {
    expect(offered([...DEALT, irregularity('other')])).toEqual([])
  })

  test('after the deal of a round keyed at the showdown, anything', () => {
    expect(offered(UNFOLLOWED)).toEqual(IRREGULARITY_KINDS)
  })

  test.each([
    ['no burn is missed before the flop is turned', 'burn-missed', FLOP_DECIDED, DEALT],
    ['a missed burn cannot be made up once someone has acted', 'burn-missed', FLOP_OUT, TURN_BEGUN],
    ['nobody has acted on a board that is not out', 'burn-missed-acted', FLOP_OUT, DEALT],
    ['no street is early once every decision is made', 'early-board', TURN_BEGUN, RIVER_DECIDED],
    ['showing cards matters only while a decision remains', 'player-revealed', TURN_BEGUN, RIVER_DECIDED],
    ['walking away matters only while a decision remains', 'walked-away', TURN_BEGUN, RIVER_DECIDED],
  ])('%s', (_, kind, can, cannot) => {
    expect([can, cannot].map((facts) => offered(facts).includes(kind))).toEqual([true, false])
  })

  test('a bet of the wrong size is one that a seat has made, or is making', () => {
    const checked = feltAfter(FLUSH_ROUND.slice(0, 11))
    expect(possibleStreets(feltAfter(DEALT), 'wrong-bet-size', 1)).toEqual(['flop'])
    expect(possibleStreets(checked, 'wrong-bet-size', 2)).toEqual(['flop', 'river'])
    expect(possibleSeats(feltAfter(DEALT, decide(1, 'flop', 'fold')), 'wrong-bet-size')).toEqual([2])
  })

  test('a hand is never earlier than it was keyed step by step, or than its last ruling', () => {
    const stages = (...facts) => possibleStages(feltAfter(...facts), 'drawn-seen')
    expect(stages(FLOP_OUT, keying('at-showdown'))).toEqual(['turn', 'river', 'showdown'])
    expect(stages(UNFOLLOWED, irregularity('stake-changed', { during: 'river' }))).toEqual([
      'river',
      'showdown',
    ])
  })
})

describe('in a round keyed at the showdown', () => {
  test('a ruling is refused while it would take an unkeyed seat for an undecided one', () => {
    expect(() => feltAfter(UNFOLLOWED, irregularity('dealer-card-exposed'))).toThrow('bad-action.missing')
    expect(() => feltAfter(UNFOLLOWED, irregularity('shared-ante', { seats: [1], during: 'turn' }))).toThrow(
      'bad-action.missing',
    )
  })

  test('a ruling that voids nobody asks about no seat', () => {
    expect(inquire(feltAfter(UNFOLLOWED), { kind: 'stake-changed', stage: 'turn' })).toMatchObject({
      decisions: [],
      report: { during: 'turn' },
    })
  })

  test('a void asks only for the circles that are not keyed, and not how far a hand with a board has got', () => {
    expect(inquire(feltAfter(UNFOLLOWED, BOARD, allBets(1)), { kind: 'other' })).toMatchObject({
      ...{ asks: 'so-far', seat: 2, stage: 'showdown' },
    })
  })

  test('a street dealt early can be reported when its seat is reached, and spares the seats that played on', () => {
    const before = [...UNFOLLOWED, ...BOARD, ...allBets(1)]
    const account = { kind: 'early-board', street: 'turn' }
    const { seat, options } = inquire(feltAfter(before), account)
    const soFar = { [seat]: options.find(({ yetToAct }) => yetToAct) }
    const { decisions, report } = inquire(feltAfter(before), { ...account, soFar })
    expect(decisions).toEqual([decide(2, 'flop', 'bet')])
    expect(rulingOn(feltAfter(before, decisions), report).voids).toEqual([2])
  })

  test("a dealer's card exposed before the River voids a seat whose circles were keyed since", () => {
    const felt = feltAfter(UNFOLLOWED, BOARD, allBets(1), decide(2, 'flop', 'fold'))
    const voids = (during) => rulingOn(felt, irregularity('dealer-card-exposed', { during })).voids
    expect([voids('turn'), voids('river')]).toEqual([[1], []])
  })

  test('a burn cannot be made up from a street that has another on top of it', () => {
    const burn = (card, during) => () =>
      feltAfter(UNFOLLOWED, BOARD, irregularity('burn-missed', { card, during }))
    expect(burn('Kh', 'flop')).toThrow('too-early')
    expect(burn('2d', 'river')()).toMatchObject({ board: ['Kh', '8h', '3h', '9s', null], discards: ['2d'] })
  })
})

test('step by step, the ledger accepts a kind that is not offered, as it always has', () => {
  expect(feltAfter(ante(1, 5), irregularity('burn-missed-acted')).voided).toBe(true)
})
