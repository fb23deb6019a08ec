import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { amountIn, type Answers, keyOf } from '#core/drills/answers.ts'
import type { AskFor, Level, MistakeOf, Situation } from '#core/drills/question.ts'
import { hundredths, minus } from '#core/money/money.ts'
import { SEATS } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Fact } from './play/facts.ts'
import { seatsInPlay } from './play/felt.ts'
import { feltOf } from './play/record.ts'
import type { Rules } from './play/rules.ts'
import { settle } from './play/settle.ts'
import { dealWithTies } from './simulated/dealing.ts'

export const DRILLS = ['pot'] as const
export const HARD_CASES = { pot: { kinds: ['plain'] } } as const
export const CURES = { pot: { drill: 'pot', hard: 'plain' } } as const

export type Question = Situation<{ id: 'indian-poker'; rules: Rules; fact: Fact }, 'pot'>
export type Ask = AskFor<'winners' | 'share'>

export function generate(level: Level, { chips }: Stakes, rules: Rules, random: Random): Question {
  return { drill: 'pot', game: 'indian-poker', rules, chips, steps: [splitPot(level, rules, random)] }
}

/** A bet and its answers, with ties for the best card from the second level on. */
function splitPot(level: Level, { ante, bet }: Rules, random: Random): Fact[] {
  const seats = SEATS.slice(0, random.between(2 + level, 4 + level))
  const button = random.pick(seats)
  const order = [...seats.slice(button), ...seats.slice(0, button)]
  const cards = dealWithTies(seats.length, () => (level === 1 ? random.between(1, 2) : level), random)
  const stack = hundredths((ante + bet) * 500)
  return [
    ...seats.map((seat): Fact => ({ type: 'stack', seat, stack, bought: stack, sitting: 0 })),
    { type: 'button', seat: button },
    { type: 'deal' },
    ...order.map((seat, index): Fact => ({
      type: 'act',
      seat,
      action: index === 0 ? 'bet' : index === 1 || random.chance(0.75) ? 'call' : 'fold',
    })),
    ...seats.map((seat, index): Fact => ({ type: 'card', seat, card: known(cards[index]) })),
  ]
}

export function asksOf(question: Question, answers: Answers): Ask[] {
  const seats = seatsInPlay(feltOf(question))
  const named = seats.filter((seat) => answers.winners?.includes(String(seat)))
  return [
    { name: 'winners', input: 'pick', options: seats.map(String) },
    ...named.map((seat): Ask => ({ name: 'share', seat, input: 'amount' })),
  ]
}

export function mistakesIn(question: Question, answers: Answers): MistakeOf<'pot'>[] {
  return settle(feltOf(question)).seats.flatMap(({ seat, received }) => {
    const difference = minus(amountIn(answers[keyOf({ name: 'share', seat })]), received)
    const named = answers.winners?.includes(String(seat))
    return difference === 0 && named === received > 0 ? [] : [{ kind: 'pot', seat, difference }]
  })
}

export function rightCall(question: Question, { name, seat }: Ask): readonly number[] {
  const paid = settle(feltOf(question)).seats.filter(({ received }) => received > 0)
  return name === 'winners'
    ? paid.map((each) => each.seat)
    : [paid.find((each) => each.seat === seat)?.received ?? 0]
}
