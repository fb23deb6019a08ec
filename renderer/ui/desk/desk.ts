import type { FactOf, FeltOf, GameId } from '#core/games/games.ts'
import type { BookedSeat } from '#core/round/booking.ts'
import type { Step } from '#core/round/entries.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import type { Key as PhraseKey } from '#locales/phrases/catalogue.ts'
import type { Input } from '#service/protocol.ts'
import type { Preview } from '../service/writes.ts'
import type { InputQueue } from './input-queue.ts'

export interface Tool {
  readonly label: PhraseKey
  readonly key: string
  readonly disabled?: boolean
  /** For one that switches something on and off. */
  readonly on?: boolean
  /** Its button is elsewhere. */
  readonly keyOnly?: boolean
  readonly run: () => unknown
}

/** The bets of the seat in hand, and what is due on them. */
export type Payout = Pick<BookedSeat, 'seat' | 'bets'>

/** Where a game's console keys its facts: the live table, or a supervisor's draft of a correction. Its fields are reactive. */
export interface Desk<G extends GameId = GameId> {
  /** The real table, and not a draft. */
  readonly live: boolean
  readonly felt: FeltOf<G>
  readonly previous: FeltOf<G> | null
  readonly settings: Settings
  readonly players: BySeat<string>
  readonly steps: readonly Step<FactOf<G>>[]
  readonly queue: InputQueue
  readonly tools: readonly Tool[]
  /** The words on the button that ends the round. */
  readonly confirmLabel: PhraseKey
  enter(step: Step<FactOf<G>>, preview?: Preview): Promise<void>
  /** With a supervisor's signature, for what the table would otherwise refuse. */
  enterApproved(step: Step<FactOf<G>>): Promise<void>
  readonly confirm: () => Promise<void>
  /** Only the live table has players: it opens the menu of a seat's. */
  readonly nameSeat?: (seat: Seat) => void
  /** Asks what the dealer really paid on these bets. */
  readonly startMispay?: (payout: Payout) => void
}

export function sendable(step: Step): Input<'table.enter'> {
  return step === 'undo' ? step : step.map((fact) => ({ ...fact }))
}
