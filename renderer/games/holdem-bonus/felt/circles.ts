import type { Rank } from '#core/cards/card.ts'
import { type Bet, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import {
  decisionOf,
  type Felt,
  hasFolded,
  isKeyedAtShowdown,
  mustDecide,
  stakesOf,
} from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import { repeatedBets } from '#core/games/holdem-bonus/play/moves.ts'
import type { Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { Money } from '#core/money/money.ts'
import type { BetResult } from '#core/round/booking.ts'
import type { Seat } from '#core/round/seat.ts'
import type { CircleView, Holding } from '#renderer/ui/felt/views.ts'
import { isSamePlace, type Place, seatAt } from '../keying/state/cursor.ts'
import type { Marks } from '../keying/state/round.ts'

/** What lies in one betting circle. It is plain data, so that a seat that has not changed is not drawn again. */
export interface Circle extends Pick<CircleView, 'stake' | 'current' | 'typed' | 'mark' | 'dimmed'> {
  readonly bet: Bet
  readonly holds: Holding
  readonly ending?: { readonly result: BetResult; readonly net: Money }
}

/** A felt, and whatever is being keyed into it. */
export interface Keying {
  readonly felt: Felt
  readonly previous?: Felt | null
  readonly at?: Place
  readonly rank?: Rank | null
  readonly typed?: string
  readonly marks?: Marks
}

/** As they are printed on the cloth: two above, three below. */
const LAYOUT: readonly Bet[] = ['bonus', 'ante', ...STREETS]

export function circlesAt(keying: Keying, seat: Seat, result?: SettledSeat): Circle[] {
  const { felt, at, typed, marks } = keying
  const isHere = !!at && seatAt(at) === seat
  return LAYOUT.map((bet) => {
    const { holds, stake } = lyingIn(keying, seat, bet)
    const settled = holds === 'chips' ? result?.bets.find((each) => each.bet === bet) : undefined
    const current = isHere && isSamePlace(at, slotOf(felt, seat, bet))
    return {
      bet,
      holds,
      stake,
      current,
      ending: settled && { result: settled.result, net: settled.net },
      typed: current && at?.kind === 'amount' ? typed : undefined,
      mark: marks?.[`${bet} ${seat}`],
    }
  })
}

/** What a tap on a circle picks. Null where the tap is for the seat as a whole. */
export function slotTapped({ felt, at, typed }: Keying, seat: Seat, bet: Bet): Slot | null {
  const slot = slotOf(felt, seat, bet)
  // Moving on sets the Ante that is being typed, and that opens the Bonus.
  const opens = bet === 'bonus' && !!typed && isSamePlace(at, slotOf(felt, seat, 'ante'))
  return opens || (felt.seats[seat] && isOpen(felt, slot)) ? slot : null
}

function slotOf(felt: Felt, seat: Seat, bet: Bet): Slot {
  if (bet === 'ante' || bet === 'bonus') return { kind: 'amount', seat, bet }
  return isKeyedAtShowdown(felt) ? { kind: 'circles', seat } : { kind: 'decision', seat, street: bet }
}

function lyingIn({ felt, previous }: Keying, seat: Seat, bet: Bet): Pick<Circle, 'holds' | 'stake'> {
  const facts = felt.seats[seat]
  if (!facts) {
    const repeated = previous && !felt.dealt ? repeatedBets(previous, felt) : []
    const last = repeated.find((fact) => fact.type === bet && 'seat' in fact && fact.seat === seat)
    return last?.type === 'ante' || last?.type === 'bonus'
      ? { holds: 'ghost', stake: last.amount }
      : { holds: 'nothing' }
  }
  // A folded Ante is taken at once. Only a void brings it back.
  if (bet === 'ante' && hasFolded(facts) && !facts.voided && !felt.voided) return { holds: 'nothing' }
  const stake = stakesOf(facts).find((each) => each.bet === bet)?.stake
  if (stake) return { holds: 'chips', stake }
  if (bet === 'ante' || bet === 'bonus') return { holds: 'nothing' }
  if (decisionOf(facts, bet) === 'check') return { holds: 'check' }
  const unkeyed = felt.dealt && !felt.voided && isKeyedAtShowdown(felt) && mustDecide(facts, bet)
  return { holds: unkeyed ? 'unkeyed' : 'nothing' }
}
