import { known } from '#core/base/invariant.ts'
import { HAND_NAMES } from '#core/cards/hand.ts'
import { type Answers, keyOf } from '#core/drills/answers.ts'
import type { CallStop } from '#core/drills/question.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { hasLiveBonus } from '../play/felt.ts'
import { promptOf } from '../play/prompt.ts'
import { feltOf } from '../play/record.ts'
import { VERDICTS } from '../play/ruling.ts'
import { settle, type SettledSeat } from '../play/settle.ts'
import type { Ask, Question } from './question.ts'

const OUTCOMES = ['win', 'lose', 'tie']

export function asksOf(question: Question, answers: Answers): Ask[] {
  const said = (ask: Pick<Ask, 'name' | 'seat'>): string[] => answers[keyOf(ask)] ?? []
  const { drill, stops } = question
  if (stops) return stops.flatMap((stop) => asksAt(stop, answers))
  if (drill === 'cut') return [{ name: 'chips', input: 'chips' }]
  if (drill === 'stack') return [{ name: 'worth', input: 'amount' }]
  if (drill === 'change') return [{ name: question.amount ? 'change' : 'colour-up', input: 'chips' }]
  const felt = feltOf(question)
  if (drill === 'ruling') {
    const voids: Ask = {
      name: 'voids',
      input: 'pick',
      options: seated(felt.seats).map(({ seat }) => String(seat)),
    }
    return [
      { name: 'verdict', input: 'choice', options: VERDICTS },
      ...(said({ name: 'verdict' })[0] === 'void-seats' ? [voids] : []),
    ]
  }
  if (felt.voided || promptOf(felt).kind !== 'pay') return []

  const { seats } = settle(felt)
  const outcome = (seat: Seat): Ask => ({ name: 'outcome', seat, input: 'choice', options: OUTCOMES })
  const bonus = (seat: Seat): Ask[] =>
    hasLiveBonus(known(felt.seats[seat]), felt.rules) ? [{ name: 'bonus', seat, input: 'amount' }] : []
  function seatAsks({ seat, showdown }: SettledSeat): Ask[] {
    if (!showdown) return bonus(seat)
    if (said(outcome(seat))[0] !== 'win') return [outcome(seat), ...bonus(seat)]
    return [
      outcome(seat),
      { name: 'ante', seat, input: 'choice', options: ['yes', 'no'] },
      ...bonus(seat),
      { name: 'main', seat, input: 'amount' },
    ]
  }

  switch (drill) {
    case 'name-hand':
      return [
        { name: 'hand', input: 'choice', options: HAND_NAMES },
        // In the order that they lie on the felt.
        {
          name: 'five',
          input: 'pick',
          options: [...known(felt.seats[1]).cards, ...felt.board].filter((card) => card !== null),
        },
      ]
    case 'who-wins':
      return [outcome(1)]
    case 'bonus':
      return bonus(1)
    case 'settle':
      return seats.flatMap(seatAsks)
    case 'table': {
      const dealer: Ask[] = seats.some((seat) => seat.showdown)
        ? [{ name: 'dealer-hand', input: 'choice', options: HAND_NAMES }]
        : []
      return [...dealer, ...seats.flatMap(seatAsks)]
    }
  }
}

/** Each motion of the dealer's hands, with its amount if it pays. The main bets begin with the player's hand. */
function asksAt({ seat, parts }: CallStop, answers: Answers): Ask[] {
  function motion(name: Ask['name'], amount: Ask['name'], options: readonly string[]): Ask[] {
    const ask: Ask = { name, seat, input: 'choice', options }
    return answers[keyOf(ask)]?.[0] === 'pay' ? [ask, { name: amount, seat, input: 'amount' }] : [ask]
  }
  return parts.flatMap((part): Ask[] =>
    part === 'bonus'
      ? motion('bonus-motion', 'bonus', ['pay', 'take'])
      : [
          { name: 'hand', seat, input: 'choice', options: HAND_NAMES },
          ...motion('motion', 'main', ['pay', 'take', 'push']),
        ],
  )
}
