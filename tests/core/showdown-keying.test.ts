import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { circlesOf, decisionsIn } from '#core/games/holdem-bonus/play/circles.ts'
import { cardsOf } from '#core/games/holdem-bonus/play/felt.ts'
import { promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { DEFAULT_RULES as rules } from '#core/games/holdem-bonus/play/rules.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { ante, cards, deal, decide, muck } from '../support/holdem.ts'
import { randomRound } from '../support/random-round.ts'

const keying = (way) => ({ type: 'keying', way })
const DEALT = [ante(1, 25), ante(2, 10), keying('at-showdown'), deal]
const check = (facts) => () => checkSteps(holdemBonus, rules, [DEALT], [facts])

test('a round keyed at the showdown ends in the same facts and settlement', () => {
  const random = new Random(5)
  let compared = 0
  while (compared < 500) {
    const played = randomRound(random)
    const facts = played.steps.flat()
    const isWhole = played.felt.board.every(Boolean) && played.felt.dealer.every(Boolean)
    if (!isWhole || facts.some(({ type }) => type.startsWith('void'))) continue

    const felt = holdemBonus.blankFelt(played.rules)
    const key = (fact) => (holdemBonus.check(felt, fact), holdemBonus.record(felt, fact))
    for (const fact of [...facts.filter((each) => 'amount' in each), keying('at-showdown'), deal]) key(fact)
    const from = random.pick([1, 7])
    for (let at = promptOf(felt, from); at.kind !== 'pay'; at = promptOf(felt, from)) {
      if (at.kind === 'circles')
        decisionsIn(felt.seats[at.seat], circlesOf(played.felt.seats[at.seat])).forEach(key)
      else if (played.felt.seats[at.holder]?.mucked)
        facts
          .filter((fact) => fact.holder === at.holder)
          .concat(muck(at.holder))
          .forEach(key)
      else key({ ...at, kind: undefined, type: 'card', card: cardsOf(played.felt, at.holder)[at.index] })
    }
    expect(felt).toEqual({ ...played.felt, way: 'at-showdown' })
    expect(holdemBonus.book(felt)).toEqual(holdemBonus.book(played.felt))
    compared++
  }
})

test('the board may come before the decisions, but a seat’s decisions come in order and before its muck', () => {
  expect(check(cards('board', 'Kh 8h 3h 9s 2d'))).not.toThrow()
  expect(
    check([decide(2, 'flop', 'bet'), decide(2, 'turn', 'bet'), decide(2, 'river', 'check'), muck(2)]),
  ).not.toThrow()
  expect(check([decide(2, 'turn', 'bet')])).toThrow('too-early')
  expect(check([decide(2, 'flop', 'bet'), decide(2, 'river', 'bet')])).toThrow('too-early')
  expect(check([decide(2, 'flop', 'bet'), muck(2)])).toThrow('too-early')
})

test('a seat whose circles are not keyed cannot be settled', () => {
  const felt = feltOf({
    rules,
    steps: [DEALT, cards('board', 'Kh 8h 3h 9s 2d'), cards('dealer', 'Ks Qd'), cards(1, 'Jh 4h')],
  })
  expect(() => holdemBonus.book(felt)).toThrow('bad-action.missing')
})

test.each([[[]], [[keying('step-by-step')]]])(
  'taking a seat away after the deal needs a supervisor, after %j too',
  (then) => {
    const felt = feltOf({ rules, steps: [DEALT, then] })
    expect(holdemBonus.objection({ type: 'sit-out', seat: 2 }, DEFAULT_SETTINGS, felt)).toMatchObject({
      code: 'needs-approval.entry',
    })
  },
)
