import { minus, units } from '#core/money/money.ts'
import type { Naming } from '#core/round/game.ts'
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
    ...previous.returns.map((each): Fact => ({ type: 'returned', ...each })),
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

/** No more can be dealt in it. */
export function isMatchPlayed({ round, rules, ended }: Felt): boolean {
  return ended || round > rules.rounds
}

/** Played out, or stopped because fewer than two can play on. */
export function isMatchOver(felt: Felt): boolean {
  return !felt.dealt && (isMatchPlayed(felt) || (felt.round > 1 && seatsInPlay(felt).length < 2))
}

export function rejoining(seat: Seat, { seat: from, sitting, name }: Leaver): Fact {
  return { type: 'rejoin', seat, from, sitting, name }
}

/** A seat that is given the name of someone who left the match gets that player's chips. */
export function recognise(felt: Felt, seat: Seat, isTheirs: (name: string) => boolean): Fact[] {
  if (felt.dealt || !felt.seats[seat]) return []
  return felt.leavers.filter(({ name }) => name && isTheirs(name)).map((each) => rejoining(seat, each))
}

/** A name leaves the seat with its player, and comes back with them. */
export function naming(fact: Fact): Naming | null {
  if (fact.type === 'leave') return { seat: fact.seat, before: fact.name, after: null }
  return fact.type === 'rejoin' && fact.name ? { seat: fact.seat, before: null, after: fact.name } : null
}
