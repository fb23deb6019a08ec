import { gameOf } from '../games.ts'
import { type Entry, fold, type Step, stepsOf } from './entries.ts'
import type { GameId } from './game.ts'

type Keyed = { readonly entries: readonly Entry[] } | { readonly steps: readonly Step[] }

/** The sheet of a stored round, of whichever game. */
export function sheetOf(round: { readonly game: GameId; readonly rules: unknown } & Keyed): unknown {
  return fold(gameOf(round.game), round.rules, 'steps' in round ? round.steps : stepsOf(round))
}
