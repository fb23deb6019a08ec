import { plainText } from '../base/plain-text.ts'
import { quote, refuse } from '../base/refusal.ts'
import { isRecord } from '../base/shape.ts'
import { fold } from '../round/entries.ts'
import type { OfGame } from './felt-of.ts'
import { type FactOf, type FeltOf, GAME_IDS, type GameId, gameOf } from './games.ts'

export interface FileRound<G extends GameId = GameId> extends OfGame<G> {
  readonly id?: string
  readonly facts: readonly FactOf<G>[]
  readonly felt: FeltOf<G>
}

/** The one way from a round file's JSON to a felt that is known to settle. */
export function parseRound(written: unknown): FileRound {
  if (!isRecord(written)) refuse('bad-round.value', { key: quote('round'), value: quote(written) })
  const { id, game: gameId, rules: writtenRules, ...rest } = written
  if (id !== undefined && typeof id !== 'string')
    refuse('bad-round.value', { key: quote('id'), value: quote(id) })
  const game = gameOf(
    GAME_IDS.find((each) => typeof gameId === 'string' && each === plainText(gameId)) ??
      refuse('bad-round.game', { value: quote(gameId), games: GAME_IDS.join(', ') }),
  )
  const rules = game.parseRules(writtenRules === undefined ? {} : writtenRules)
  const facts = game.parseRound(rest, rules)
  const felt = fold(game, rules, [facts])
  game.book(felt)
  return { id, game: game.id, rules, facts, felt }
}

export function makeRound({ id, game, rules, felt }: Omit<FileRound, 'facts'>): Record<string, unknown> {
  return { id, game, rules, ...gameOf(game).makeRound(felt) }
}

/** The text by which an import knows a round again. It is the same in every release, whatever rules are added. */
export function identityOf({ game, rules, felt }: Omit<FileRound, 'facts'>): string {
  const played = gameOf(game)
  const spelt = spellRules(rules, played.firstRules, played.parseRules({}))
  return JSON.stringify({ game, rules: spelt, ...played.makeRound(felt) })
}

/** The `first` keys in their order, then by name each later key that is not at its default. */
export function spellRules(rules: unknown, first: unknown, defaults: unknown): unknown {
  if (!isRecord(rules) || !isRecord(first) || !isRecord(defaults)) return rules
  const later = Object.keys(rules)
    .filter((key) => !(key in first) && JSON.stringify(rules[key]) !== JSON.stringify(defaults[key]))
    .sort()
  return Object.fromEntries(
    [...Object.keys(first), ...later].map((key) => [key, spellRules(rules[key], first[key], defaults[key])]),
  )
}

/** A round's id, even where the rest of it cannot be read. */
export function idOf(written: unknown): string | undefined {
  return isRecord(written) && typeof written.id === 'string' ? written.id : undefined
}
