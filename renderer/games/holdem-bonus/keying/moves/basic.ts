import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Step } from '#core/round/entries.ts'
import type { Outcome, Text } from '#renderer/ui/desk/move.ts'
import { isMidEntry } from '../state/cursor.ts'
import { AT_PROMPT, type Move, type State, type Terms } from '../state/state.ts'

// This folder has what the dealer can do at a Hold'em Bonus table. Keys and taps both end up here.

export const nothing: Move = () => ({})

export function set(change: Partial<State>): Move {
  return (state) => ({ state: { ...state, ...change } })
}

export function inTurn(...next: Move[]): Move {
  return () => ({ next })
}

export const backToPrompt: Move = set(AT_PROMPT)

export function enter(step: Step<Fact>): Move {
  return () => ({ enter: step, next: [backToPrompt] })
}

/** One step back: half a card, then a pick, then the last entry. */
export const undo: Move = (state) => ({
  next: [state.rank ? set({ rank: null }) : isMidEntry(state) ? backToPrompt : enter('undo')],
})

/** One key never changes the past. The pick is let go, so that a dealer who meant something else is back at the prompt. */
export function askFirst(text: Text, move: Move): Outcome<Terms> {
  return { miskey: { text, offer: { label: 'table.changeIt', move, byEnter: true } }, spent: AT_PROMPT }
}
