import { known } from '#core/base/invariant.ts'
import type { CallStop } from '#core/drills/question.ts'
import { type Seat, seated, SEATS } from '#core/round/seat.ts'
import type { Settling } from '#core/round/stakes.ts'
import { type Felt, hasLiveBonus, isContesting, isKeyedAtShowdown } from '../play/felt.ts'
import { type Part, partOf } from '../play/paying.ts'
import { promptOf } from '../play/prompt.ts'
import { feltOf } from '../play/record.ts'
import { type SettledSeat, settleSeat } from '../play/settle.ts'
import type { Question } from './question.ts'

export interface SeatPart {
  readonly seat: Seat
  readonly part: Part
}

/** What the cards decide and nobody has called, in the order of the seats. A muck, a void and a bare fold leave nothing. */
export function uncalled(felt: Felt, called: readonly CallStop[]): SeatPart[] {
  if (felt.voided) return []
  return seated(felt.seats)
    .flatMap((facts): SeatPart[] => [
      ...(hasLiveBonus(facts, felt.rules) ? [{ seat: facts.seat, part: 'bonus' } as const] : []),
      ...(isContesting(facts) ? [{ seat: facts.seat, part: 'main' } as const] : []),
    ])
    .filter(({ seat, part }) => !called.some((stop) => stop.seat === seat && stop.parts.includes(part)))
}

export function isCalledOut(felt: Felt, called: readonly CallStop[]): boolean {
  return promptOf(felt).kind === 'pay' && uncalled(felt, called).length === 0
}

/** What to call now: a bet is called just when the console would otherwise show its payout. */
export function dueStop(
  felt: Felt,
  called: readonly CallStop[],
  { order, from }: Settling,
): Omit<CallStop, 'entries'> | undefined {
  const prompt = promptOf(felt)
  const isKeyed = prompt.kind === 'pay'
  const isAtSeats = prompt.kind === 'circles' || (prompt.kind === 'card' && typeof prompt.holder === 'number')
  if (!isKeyed && !isAtSeats) return undefined
  const ready = uncalled(felt, called)
    .filter(({ seat }) => resultOf(felt, seat))
    .toSorted((one, other) => Math.abs(one.seat - from) - Math.abs(other.seat - from))
  const [first] = ready
  if (!first) return undefined
  if (order === 'seat-by-seat')
    return {
      seat: first.seat,
      parts: ready.filter(({ seat }) => seat === first.seat).map(({ part }) => part),
    }
  const bonus = ready.find(({ part }) => part === 'bonus')
  const next = isKeyed ? (bonus ?? first) : isKeyedAtShowdown(felt) ? bonus : undefined
  return next && { seat: next.seat, parts: [next.part] }
}

/** The question as it stood at one of its stops. */
export function questionAt(question: Question, stop: CallStop): Question {
  return { ...question, steps: question.steps.slice(0, stop.entries), stops: [stop] }
}

export function resultAt(question: Question, stop: CallStop): SettledSeat {
  return known(resultOf(feltOf(questionAt(question, stop)), stop.seat), 'called seat')
}

/** Whether what was called at a stop has the same cards and bets on this felt. */
export function standsOn(felt: Felt, question: Question, stop: CallStop): boolean {
  const [then, now] = [resultAt(question, stop), resultOf(felt, stop.seat)].map((result) =>
    JSON.stringify(
      result && [
        result.cards,
        result.bets.filter(({ bet }) => stop.parts.includes(partOf(bet))),
        stop.parts.includes('main') && result.showdown,
      ],
    ),
  )
  return then === now
}

/** A question for each seat. One whose hand changed between its Bonus and its main bets has two. */
export function seatBySeat(question: Question, stops: readonly CallStop[]): Question[] {
  const joined = SEATS.flatMap((seat) => {
    const own = stops.filter((stop) => stop.seat === seat)
    const last = own.at(-1)
    if (!last) return []
    const felt = feltOf(questionAt(question, last))
    return own.every((stop) => standsOn(felt, question, stop))
      ? [{ ...last, parts: own.flatMap(({ parts }) => parts) }]
      : own
  })
  return joined.map((stop) => questionAt(question, stop))
}

function resultOf(felt: Felt, seat: Seat): SettledSeat | null {
  const facts = felt.seats[seat]
  return facts ? settleSeat(felt, facts) : null
}
