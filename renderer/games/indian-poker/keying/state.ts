import type { Rank } from '#core/cards/card.ts'
import type { Fact } from '#core/games/indian-poker/play/facts.ts'
import type { Felt } from '#core/games/indian-poker/play/felt.ts'
import { type Prompt, promptOf } from '#core/games/indian-poker/play/prompt.ts'
import type { Step } from '#core/round/entries.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Move as MoveOf } from '#renderer/ui/desk/move.ts'

/** All that an Indian Poker console holds besides the round. */
export interface State {
  /** A seat picked for a top-up or, after the deal, for its card. */
  readonly picked: Seat | null
  /** The digits of a top-up so far. */
  readonly typed: string
  /** The rank that is waiting for its suit. */
  readonly rank: Rank | null
  /** After Space or the point: the next digit picks a seat. */
  readonly choosingSeat: boolean
  /** The seat that was taken by the last entry, perhaps by someone who had left. */
  readonly joined: Seat | null
  /** Whether the cards were out when all this was keyed. */
  readonly dealt: boolean
}

export const AT_PROMPT = { picked: null, typed: '', rank: null, choosingSeat: false, joined: null } as const

export function startOn({ dealt }: Felt): State {
  return { ...AT_PROMPT, dealt }
}

/** What a key is read against. */
export interface Round {
  readonly felt: Felt
  readonly previous?: Felt | null
  readonly steps: readonly Step<Fact>[]
  readonly players: BySeat<string>
}

export interface Terms {
  readonly state: State
  readonly round: Round
  readonly fact: Fact
}

export type Move = MoveOf<Terms>

export type Place = Prompt | { readonly kind: 'top-up'; readonly seat: Seat }

/** Where the next key goes. */
export function placeOf({ picked: seat }: State, { felt }: Round): Place {
  const prompt = promptOf(felt)
  if (!seat || !felt.seats[seat] || prompt.kind === 'action') return prompt
  return { kind: prompt.kind === 'seats' ? 'top-up' : 'card', seat }
}

export function isMidEntry({ picked, rank, choosingSeat }: State): boolean {
  return picked !== null || rank !== null || choosingSeat
}
