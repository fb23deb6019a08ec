import { z } from 'zod'
import type { Game } from '../round/game.ts'
import { type HoldemBonus, holdemBonus } from './holdem-bonus/game.ts'
import { BONUS_LINES, rulesSchema as holdemRules } from './holdem-bonus/play/rules.ts'
import { type IndianPoker, indianPoker } from './indian-poker/game.ts'
import { rulesSchema as indianRules } from './indian-poker/play/rules.ts'

export interface Games {
  'holdem-bonus': HoldemBonus
  'indian-poker': IndianPoker
}

export type GameId = keyof Games
export type RulesOf<G extends GameId = GameId> = Games[G]['rules']
export type FactOf<G extends GameId = GameId> = Games[G]['fact']
export type FeltOf<G extends GameId = GameId> = Games[G]['felt']

const GAMES: { readonly [G in GameId]: Game<Games[G]> } = {
  'holdem-bonus': holdemBonus,
  'indian-poker': indianPoker,
}

/** Settings from before a game was added get its default rules. */
export const rulesByGameSchema = z.strictObject({
  'holdem-bonus': holdemRules.prefault({}),
  'indian-poker': indianRules.prefault({}),
} satisfies Record<GameId, z.ZodType>)

export const GAME_IDS = rulesByGameSchema.keyof().options

/** Every line of a side bet's pay table, which the history can be searched by. */
export const PAY_LINES = BONUS_LINES

export function gameOf<G extends GameId>(id: G): Game<Games[G]> {
  return GAMES[id]
}
