import type { Hand } from '#core/cards/hand.ts'
import type { Street } from '#core/games/holdem-bonus/play/bets.ts'
import {
  decisionOf,
  type Felt,
  type FeltSeat,
  hasFolded,
  hasLiveBonus,
  sizeOfBet,
} from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionOf, type Part } from '#core/games/holdem-bonus/play/paying.ts'
import type { SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { Money } from '#core/money/money.ts'
import { covers, isMade, type Stop } from '../keying/state/stops.ts'

/** What the line under a seat's cards says. `tuck` is a warning, and `tucked` follows the fold. */
export type Status = Hand | 'void' | 'muck' | 'tuck' | 'tucked' | null

export function statusOf(felt: Felt, facts: FeltSeat, result?: SettledSeat): Status {
  if (felt.voided || facts.voided) return 'void'
  if (facts.mucked) return 'muck'
  if (result) return result.showdown?.player ?? null
  const keepsBonus = hasLiveBonus({ ...facts, decisions: { flop: 'fold' } }, felt.rules)
  if (!felt.dealt || !keepsBonus || facts.decisions.flop === 'bet') return null
  return hasFolded(facts) ? (facts.cards.includes(null) ? 'tucked' : null) : 'tuck'
}

/** What a banner says: a motion, a bet that is going down, or how the part stands. */
export type Order =
  | { readonly action: Motion['action'] | 'folded' | 'owes'; readonly amount: Money }
  | { readonly action: 'check' | 'live' }

export interface Banner {
  readonly order: Order | null
  /** It is the payout in hand. */
  readonly current: boolean
  /** A motion that has changed since it was made is still to settle. */
  readonly settled: boolean
}

export interface Paying {
  readonly felt: Felt
  /** The street whose chips are going down now. */
  readonly street?: Street
  readonly stop?: Stop | null
  readonly settled?: readonly Motion[]
}

export function bannerOf(paying: Paying, facts: FeltSeat, part: Part, result?: SettledSeat): Banner {
  const { felt, street, stop, settled = [] } = paying
  const motion = result ? motionOf(result, part) : null
  const folded = hasFolded(facts) && !facts.voided && !felt.voided

  function order(): Order | null {
    if (part === 'main' && folded) return { action: 'folded', amount: facts.ante }
    if (motion) return { action: motion.action, amount: motion.amount }
    if (part === 'bonus') return folded && hasLiveBonus(facts, felt.rules) ? { action: 'live' } : null
    const decision = street && decisionOf(facts, street)
    if (!decision) return null
    return decision === 'bet'
      ? { action: 'owes', amount: sizeOfBet(facts.ante, street) }
      : { action: 'check' }
  }

  return {
    order: order(),
    current: !!motion && !!stop && stop.part === part && covers(stop, motion),
    settled: !!motion && isMade(settled, motion),
  }
}

/** Nothing is left to move at the seat. A folded Ante went at the fold. */
export function isSeatSettled(banners: readonly Banner[]): boolean {
  return (
    banners.some(({ settled }) => settled) &&
    banners.every(({ order, settled }) => settled || !order || order.action === 'folded')
  )
}
