import type { Felt, Leaver } from '#core/games/indian-poker/play/felt.ts'
import { isMatchOver } from '#core/games/indian-poker/play/match.ts'
import { units } from '#core/money/money.ts'
import { seated } from '#core/round/seat.ts'
import type { Key as PhraseKey } from '#locales/phrases/catalogue.ts'
import * as moves from './moves.ts'
import type { Move } from './state.ts'

export interface MatchMove {
  readonly label: PhraseKey
  readonly key: string
  readonly move: Move
}

const END: MatchMove = { label: 'indian.endMatch', key: 'E', move: moves.endMatch }
const AGAIN: MatchMove = { label: 'indian.newMatch', key: 'R', move: moves.newMatch }
const NEW_PLAYERS: MatchMove = { label: 'indian.newPlayers', key: 'L', move: moves.newPlayers }

/** What can be done to the match between rounds. One that is under way shows its standings before it is wiped. */
export function matchMoves(felt: Felt): MatchMove[] {
  if (felt.dealt) return []
  if (isMatchOver(felt)) return [AGAIN, NEW_PLAYERS]
  if (felt.round > 1) return [END]
  return seated(felt.seats).length > 0 ? [NEW_PLAYERS] : []
}

/** The latest to leave first. One with no name and an untouched stack has nothing to come back to. */
export function mayRejoin({ leavers, rules }: Felt): Leaver[] {
  const fresh = units(rules.startingStack)
  return leavers.filter(({ name, stack, bought }) => !!name || stack !== fresh || bought !== fresh).reverse()
}
