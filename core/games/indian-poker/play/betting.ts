import type { Seat } from '#core/round/seat.ts'
import type { Action } from './facts.ts'
import { buttonOf, type Felt, leftOf, seatsInPlay } from './felt.ts'

export interface Betting {
  /** From the button's left. */
  readonly order: readonly Seat[]
  /** The seats that can still win. */
  readonly alive: readonly Seat[]
  /** The seats that have put the bet in, the bettor first. */
  readonly matched: readonly Seat[]
  /** Those still to act, next first. */
  readonly waiting: readonly Seat[]
  /** The actions that count. One that a change has made moot is kept on the felt, and left out here. */
  readonly taken: readonly { readonly seat: Seat; readonly action: Action }[]
}

export function bettingOf(felt: Felt): Betting {
  const order = leftOf(buttonOf(felt), seatsInPlay(felt))
  let betting: Betting = { order, alive: order, matched: [], waiting: order, taken: [] }
  for (const { seat, action } of felt.actions) {
    if (isLegal(betting, seat, action)) betting = after(betting, seat, action)
  }
  return betting
}

/** What the seat whose turn it is may do. Nobody folds before a bet, and nobody raises. */
export function choicesIn({ matched }: Betting): Action[] {
  return matched.length > 0 ? ['call', 'fold'] : ['bet', 'check']
}

export function isLegal(betting: Betting, seat: Seat, action: Action): boolean {
  if (action !== 'out') return betting.waiting[0] === seat && choicesIn(betting).includes(action)
  const hasWon = betting.alive.length === 1 && betting.alive[0] === seat
  return betting.order.includes(seat) && !hasWon && lastActionOf(betting, seat) !== 'out'
}

export function lastActionOf({ taken }: Betting, seat: Seat): Action | undefined {
  return taken.findLast((each) => each.seat === seat)?.action
}

function after(betting: Betting, seat: Seat, action: Action): Betting {
  const others = (seats: readonly Seat[]): Seat[] => seats.filter((each) => each !== seat)
  const alive = action === 'fold' || action === 'out' ? others(betting.alive) : betting.alive
  // A bet comes back to those who checked before it.
  const waiting = others(action === 'bet' ? leftOf(seat, alive.toSorted()) : betting.waiting)
  return {
    order: betting.order,
    alive,
    matched: action === 'bet' || action === 'call' ? [...betting.matched, seat] : betting.matched,
    waiting: alive.length > 1 ? waiting : [],
    taken: [...betting.taken, { seat, action }],
  }
}
