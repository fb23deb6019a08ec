import type { PracticeGame } from '../practice/game.ts'
import type { Topic } from './drills.ts'
import type { FactOf, GameId, RulesOf } from './games.ts'
import * as holdem from './holdem-bonus/practice/index.ts'
import * as indian from './indian-poker/practice/index.ts'

interface Stagings {
  'holdem-bonus': holdem.Staged
  'indian-poker': indian.Staged
}
export type StagedOf<G extends GameId = GameId> = Stagings[G]

type PracticeOf<G extends GameId> = PracticeGame<RulesOf<G>, StagedOf<G>, FactOf<G>, Topic['hard']>

// Apart from the list of games, so that the table's own screen does not load it.
const PRACTICE: { readonly [G in GameId]: PracticeOf<G> } = {
  'holdem-bonus': holdem.practice,
  'indian-poker': indian.practice,
}

export function practiceOf<G extends GameId>(game: G): PracticeOf<G> {
  return PRACTICE[game]
}
