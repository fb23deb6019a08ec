import { isRecord } from '../base/shape.ts'
import { GAME_IDS, gameOf } from '../games/games.ts'

const LIMIT = { min: null, max: null }

/** The keys of the settings as first released. Never add to it. */
export const FIRST_SETTINGS = {
  ...{ tableName: null, currency: null, chips: null, approvalAbove: null },
  limits: { ante: LIMIT, bonus: LIMIT },
  settling: { order: null, from: null },
  rules: Object.fromEntries(GAME_IDS.map((game) => [game, gameOf(game).firstRules])),
}

/**
 * Fills in from `stored`, at any depth, what a program that knows only the `first` keys cannot have sent.
 * A first key that is left out stays out, and so gets its default.
 */
export function withLaterKeys(sent: unknown, stored: unknown, first: unknown): unknown {
  const given = sent === undefined ? {} : sent
  if (!isRecord(given) || !isRecord(stored)) return sent
  const old = isRecord(first) ? first : {}
  const kept = Object.entries(stored).flatMap(([key, value]): [string, unknown][] => {
    if (given[key] === undefined && !(key in old)) return [[key, value]]
    const inner = withLaterKeys(given[key], value, old[key])
    return inner === undefined ? [] : [[key, inner]]
  })
  return { ...given, ...Object.fromEntries(kept) }
}
