import { gameOf } from '../games.ts'
import { quote, refuse } from '../refusal.ts'
import { isRecord } from '../shape.ts'
import { fold } from './entries.ts'
import { type Fact, type Game, GAME_IDS } from './game.ts'

export interface FileRound {
  readonly id?: string
  readonly game: Game
  readonly rules: unknown
  readonly facts: readonly Fact[]
  readonly sheet: unknown
}

/** The one way from a round file's JSON to a sheet that is known to settle. */
export function parseRound(written: unknown): FileRound {
  if (!isRecord(written)) refuse('bad-round.value', { key: quote('round'), value: quote(written) })
  const { id, game: gameId, rules: writtenRules, ...rest } = written
  if (id !== undefined && typeof id !== 'string')
    refuse('bad-round.value', { key: quote('id'), value: quote(id) })
  const game = gameOf(
    GAME_IDS.find((each) => each === gameId) ??
      refuse('bad-round.game', { value: quote(gameId), games: GAME_IDS.join(', ') }),
  )
  const rules = game.parseRules(writtenRules === undefined ? {} : writtenRules)
  const facts = game.parseRound(rest, rules)
  const sheet = fold(game, rules, [facts])
  game.book(sheet)
  return { id, game, rules, facts, sheet }
}

export function makeRound({ id, game, rules, sheet }: Omit<FileRound, 'facts'>): Record<string, unknown> {
  return { id, game: game.id, rules, ...game.makeRound(sheet) }
}

/** A round's id, even where the rest of it cannot be read. */
export function idOf(written: unknown): string | undefined {
  return isRecord(written) && typeof written.id === 'string' ? written.id : undefined
}
