import { type Entry, fold, type Step, stepsOf } from '../round/entries.ts'
import { type FactOf, type FeltOf, type GameId, gameOf, type RulesOf } from './games.ts'

/** Whatever is played under one game's rules. */
export interface OfGame<G extends GameId = GameId> {
  readonly game: G
  readonly rules: RulesOf<G>
}

export interface WithEntries<G extends GameId = GameId> extends OfGame<G> {
  readonly entries: readonly Entry<FactOf<G>>[]
}

export interface WithSteps<G extends GameId = GameId> extends OfGame<G> {
  readonly steps: readonly Step<FactOf<G>>[]
}

export function feltOf<G extends GameId>(round: WithEntries<G> | WithSteps<G>): FeltOf<G> {
  return fold(gameOf(round.game), round.rules, 'steps' in round ? round.steps : stepsOf(round))
}

/** Narrows a round of any game. Its rules and facts were read by its own game's schemas. */
export function isOfGame<G extends GameId>(round: WithEntries, game: G): round is WithEntries<G>
export function isOfGame<G extends GameId>(round: WithSteps, game: G): round is WithSteps<G>
export function isOfGame(round: OfGame, game: GameId): boolean {
  return round.game === game
}
