import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { type Card, DECK, heightOf } from '#core/cards/card.ts'
import type { Pile } from '#core/drills/piles.ts'
import { times, units } from '#core/money/money.ts'
import type { House, Wish } from '#core/practice/game.ts'
import { covering, nextSitters, type Player } from '#core/practice/players.ts'
import { pileReaching } from '#core/practice/stakes.ts'
import type { Style } from '#core/practice/terms.ts'
import type { Seat } from '#core/round/seat.ts'
import { stackNeeded } from '../play/felt.ts'
import type { Rules } from '../play/rules.ts'
import { KEEN } from '../simulated/choosing.ts'
import { dealWithTies } from '../simulated/dealing.ts'

/** This is a stored format. */
export interface Staged {
  /** A card is null when real ones are dealt. */
  readonly players: readonly (Player & {
    readonly card: Card | null
    readonly bets: boolean
    readonly calls: boolean
  })[]
  readonly button: Seat
  readonly piles: Readonly<Record<'ante' | 'bet', Pile>>
  readonly fault: {
    readonly fault: 'bet-size' | 'illegal-action' | 'saw-own-card'
    readonly seat: Seat
  } | null
}

const KEENNESS: Readonly<Record<Style, number>> = {
  exact: KEEN,
  timid: 0.15,
  wild: 0.9,
  'bonus-lover': 0.6,
  mixer: KEEN,
}

export function stage(wish: Wish<string>, { rules, chips }: House<Rules>, random: Random): Staged {
  const { level, realCards } = wish
  const sitters = nextSitters(wish.sitters, Math.max(wish.seats, 2), level, units(rules.ante), random)
  const count = sitters.length
  const isHard = wish.hard !== 'plain'
  const cards = isHard
    ? dealWithTies(count, () => Math.min(random.between(2, Math.max(level, 2)), count), random)
    : random.shuffled(DECK).slice(0, count)
  const best = Math.max(...cards.map(heightOf))

  const players = sitters.map((sitter, nth) => {
    const card = known(cards[nth])
    // Their own card is any of those that they cannot see.
    const highestSeen = Math.max(...cards.filter((each) => each !== card).map(heightOf))
    const isKeen = (needed: number): boolean =>
      sitter.style === 'exact' && !realCards
        ? (12.5 - highestSeen) / 13 > needed
        : random.chance(KEENNESS[sitter.style])
    const staysIn = isHard && !realCards && heightOf(card) === best
    const player = {
      ...sitter,
      card: realCards ? null : card,
      bets: isKeen(1 / count),
      calls: isKeen(1 / (count + 2)) || staysIn,
    }
    return covering(player, times(stackNeeded(rules), 2), units(rules.ante))
  })
  const button = known(sitters.at((wish.nth % count) - 1)).seat
  const fault = random.pick(['bet-size', 'illegal-action', 'saw-own-card'] as const)
  // Only the first to act is sure to have no bet before them.
  const { seat } = fault === 'illegal-action' ? known(sitters[wish.nth % count]) : random.pick(sitters)
  const piles = { ante: pileReaching(units(rules.ante), chips), bet: pileReaching(units(rules.bet), chips) }
  return { players, button, piles, fault: wish.hasFault ? { fault, seat } : null }
}
