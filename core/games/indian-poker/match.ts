import { minus, type Money, units } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import type { Fact } from './facts.ts'
import { buttonOf, type Felt, isSamePlayer, type Leaver, type Player, seatsInPlay } from './felt.ts'
import { settle } from './settle.ts'

/** Stacks carry over and the button moves on. A void round is dealt again as it was. */
export function opening(previous: Felt | null): Fact[] {
  if (!previous) return [{ type: 'opening', match: 1, round: 1, lastButton: null, sittings: 0 }]
  const { match, round, sittings, voided } = previous
  const button = buttonOf(previous)
  return [
    { type: 'opening', match, round: voided ? round : round + 1, lastButton: button, sittings },
    ...stacksAfter(previous).map((each): Fact => ({ type: 'stack', ...each })),
    ...previous.leavers.map((each): Fact => ({ type: 'leaver', ...each })),
    ...(voided ? [{ type: 'button', seat: button } as const] : []),
  ]
}

function stacksAfter(felt: Felt): Player[] {
  const { seats } = settle(felt)
  return seated(felt.seats).map(({ seat, stack, bought, sitting }) => ({
    seat,
    stack: seats.find((each) => each.seat === seat)?.stack ?? stack,
    bought,
    sitting,
  }))
}

/** Moves a correction's chips between the stacks of its match, if that is still being played, and never to a seat's next player. */
export function amends(original: Felt, corrected: Felt): Fact[] {
  const start = units(original.rules.startingStack)
  const [before, after] = [playersAfter(original), playersAfter(corrected)]
  const unpaired = new Set(after.filter((each) => !before.some((was) => isSamePlayer(each, was))))
  const moves = before.map((was): [Player, Player] => {
    // Seats that are keyed again in another order take other sittings.
    const now =
      after.find((each) => isSamePlayer(each, was)) ?? [...unpaired].find(({ seat }) => seat === was.seat)
    if (now) unpaired.delete(now)
    // One whom the correction takes out of the match ends level.
    return [was, now ?? { ...was, stack: was.bought }]
  })
  for (const now of unpaired) moves.push([{ ...now, stack: start, bought: start }, now])
  return moves.flatMap(([{ seat, sitting, stack, bought }, now]): Fact[] => {
    const change = { amount: minus(now.stack, stack), bought: minus(now.bought, bought) }
    return change.amount || change.bought
      ? [{ type: 'adjust', seat, match: original.match, sitting, ...change }]
      : []
  })
}

function playersAfter(felt: Felt): Player[] {
  return [...felt.leavers, ...stacksAfter(felt)]
}

export function isMatchPlayed({ round, rules }: Felt): boolean {
  return round > rules.rounds
}

export interface Standing {
  readonly place: number
  readonly seat: Seat
  readonly stack: Money
  /** Its stack, less all that it bought. */
  readonly gain: Money
  /** Set for someone who has left, whose seat may be another's by now. */
  readonly leaver?: Leaver
}

/** After the agreed number of rounds, or when fewer than two can play on. Null before that. */
export function standingsOf(felt: Felt): Standing[] | null {
  if (felt.dealt || felt.round === 1 || (!isMatchPlayed(felt) && seatsInPlay(felt).length >= 2)) return null
  const resultOf = ({ seat, stack, bought }: Player): Omit<Standing, 'place'> => ({
    seat,
    stack,
    gain: minus(stack, bought),
  })
  const seats = [
    ...seated(felt.seats).map(resultOf),
    // One who left level may only have been seated by a slip.
    ...felt.leavers.map((leaver) => ({ ...resultOf(leaver), leaver })).filter(({ gain }) => gain !== 0),
  ]
  return seats
    .map((each) => ({ ...each, place: 1 + seats.filter(({ gain }) => gain > each.gain).length }))
    .sort((one, other) => one.place - other.place)
}
