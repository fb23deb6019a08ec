import { seated } from '#core/round/seat.ts'
import { type Decision, firstCardOf, isBefore, type Stage, STAGES, type Street, STREETS } from './bets.ts'
import { CIRCLES, type Circles, DECISIONS_SHOWN } from './circles.ts'
import type { Fact } from './facts.ts'
import { decisionOf, type Felt, type FeltSeat, hasActed } from './felt.ts'

/** What a seat has done, part of the way through a hand. Its chips cannot tell a check from a seat that has yet to act. */
export interface SoFar {
  readonly circles: Circles
  readonly yetToAct: boolean
  readonly decisions: Readonly<Partial<Record<Street, Decision>>>
}

/** The hand has got at least this far. */
export function leastStage(felt: Felt): Stage {
  const isPast = (street: Street): boolean =>
    isBefore(street, felt.reached ?? 'flop') ||
    felt.board.slice(firstCardOf(street)).some(Boolean) ||
    STREETS.some(
      (later) => isBefore(street, later) && seated(felt.seats).some((seat) => hasActed(seat, later)),
    )
  return STREETS.find((street) => !isPast(street)) ?? 'showdown'
}

export function stagesFrom(first: Stage): Stage[] {
  return STAGES.filter((stage) => !isBefore(stage, first))
}

/** All that a seat can have done by this stage, given what is keyed of it. */
export function waysSoFar(seat: FeltSeat, stage: Stage): SoFar[] {
  const begun = STREETS.filter((street) => !isBefore(stage, street))
  const past = begun.filter((street) => street !== stage)
  const ways = [
    ...CIRCLES.flatMap((circles) => upTo(circles, begun, false)),
    ...CIRCLES.flatMap((circles) =>
      circles === 'fold' || stage === 'showdown' ? [] : upTo(circles, past, true),
    ),
  ]
  return ways.filter(({ decisions }) =>
    begun.every((street) => [undefined, decisions[street]].includes(decisionOf(seat, street))),
  )
}

/** The decisions that the felt lacks. None is written for a seat that has yet to make it. */
export function unkeyedIn({ seat, decisions: keyed }: FeltSeat, { decisions }: SoFar): Fact[] {
  return STREETS.flatMap((street): Fact[] => {
    const decision = decisions[street]
    return decision && !keyed[street] ? [{ type: 'decide', seat, street, decision }] : []
  })
}

/** Nothing, if these circles hold a Turn or River bet that is still to come. */
function upTo(circles: Circles, streets: readonly Street[], yetToAct: boolean): SoFar[] {
  const shown = DECISIONS_SHOWN[circles]
  if (STREETS.slice(1).some((street) => !streets.includes(street) && shown[street] === 'bet')) return []
  return [
    { circles, yetToAct, decisions: Object.fromEntries(streets.map((street) => [street, shown[street]])) },
  ]
}
