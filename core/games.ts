import { holdemBonus } from './holdem-bonus/game.ts'
import type { Game, GameId } from './round/game.ts'
import { indianPoker } from './indian-poker/game.ts'

const GAMES: Readonly<Record<GameId, Game>> = { 'holdem-bonus': holdemBonus, 'indian-poker': indianPoker }

export function gameOf(id: GameId): Game {
  return GAMES[id]
}
