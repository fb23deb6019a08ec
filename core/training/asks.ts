import { HAND_NAMES } from '../cards/hand.ts'
import { promptOf } from '../holdem-bonus/prompt.ts'
import { VERDICTS } from '../holdem-bonus/ruling.ts'
import { settle, type SettledSeat } from '../holdem-bonus/settle.ts'
import { hasLiveBonus, type Sheet } from '../holdem-bonus/sheet.ts'
import { seatsInPlay, type Sheet as IndianSheet } from '../indian-poker/sheet.ts'
import { known } from '../invariant.ts'
import { sheetOf } from '../round/sheet-of.ts'
import { type Seat, seated } from '../table/seat.ts'
import { type Answers, type Ask, keyOf, type Question } from './question.ts'

const OUTCOMES = ['win', 'lose', 'tie']

/** The calls to make, in order. Later ones follow from the trainee's own answers, never from the truth, so they give nothing away. */
export function asksOf(question: Question, answers: Answers): Ask[] {
  const said = (ask: Pick<Ask, 'name' | 'seat'>): string[] => answers[keyOf(ask)] ?? []
  const { drill } = question
  if (drill === 'cut') return [{ name: 'chips', input: 'chips' }]
  if (drill === 'pot') {
    const seats = seatsInPlay(sheetOf(question) as IndianSheet)
    const shares = seats.filter((seat) => said({ name: 'winners' }).includes(String(seat)))
    return [
      { name: 'winners', input: 'pick', options: seats.map(String) },
      ...shares.map((seat): Ask => ({ name: 'share', seat, input: 'amount' })),
    ]
  }

  const sheet = sheetOf(question) as Sheet
  if (drill === 'ruling') {
    const voids: Ask = {
      name: 'voids',
      input: 'pick',
      options: seated(sheet.seats).map(({ seat }) => String(seat)),
    }
    return [
      { name: 'verdict', input: 'choice', options: VERDICTS },
      ...(said({ name: 'verdict' })[0] === 'void-seats' ? [voids] : []),
    ]
  }
  if (sheet.voided || promptOf(sheet).kind !== 'pay') return []

  const { seats } = settle(sheet)
  const outcome = (seat: Seat): Ask => ({ name: 'outcome', seat, input: 'choice', options: OUTCOMES })
  const bonus = (seat: Seat): Ask[] =>
    hasLiveBonus(known(sheet.seats[seat]), sheet.rules) ? [{ name: 'bonus', seat, input: 'amount' }] : []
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
          options: [...known(sheet.seats[1]).cards, ...sheet.board].filter((card) => card !== null),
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

export function nextAsk(question: Question, answers: Answers): Ask | undefined {
  return asksOf(question, answers).find((ask) => !Object.hasOwn(answers, keyOf(ask)))
}
