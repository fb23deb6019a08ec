import { type Decision, type Street, STREETS } from './bets.ts'
import type { Fact } from './facts.ts'
import { decisionOf, type FeltSeat } from './felt.ts'

/** What a seat's circles can hold at the showdown: nothing, or the Flop bet with neither, either or both later bets. */
export const CIRCLES = ['fold', 'flop', 'turn', 'river', 'both'] as const
export type Circles = (typeof CIRCLES)[number]

export const DECISIONS_SHOWN: Readonly<Record<Circles, Partial<Record<Street, Decision>>>> = {
  fold: { flop: 'fold' },
  flop: { flop: 'bet', turn: 'check', river: 'check' },
  turn: { flop: 'bet', turn: 'bet', river: 'check' },
  river: { flop: 'bet', turn: 'check', river: 'bet' },
  both: { flop: 'bet', turn: 'bet', river: 'bet' },
}

/** Undefined while a decision is not keyed. */
export function circlesOf(seat: FeltSeat): Circles | undefined {
  return CIRCLES.find((each) =>
    STREETS.every((street) => decisionOf(seat, street) === DECISIONS_SHOWN[each][street]),
  )
}

/** The decisions that these circles show, less those that the felt already has. */
export function decisionsIn(
  { seat, decisions }: FeltSeat,
  circles: Circles,
): Extract<Fact, { type: 'decide' }>[] {
  return STREETS.flatMap((street) => {
    const decision = DECISIONS_SHOWN[circles][street]
    return decision && decision !== decisions[street] ? [{ type: 'decide', seat, street, decision }] : []
  })
}
