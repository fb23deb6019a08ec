import type { Random } from '../base/random.ts'
import type { Level } from '../drills/question.ts'
import type { Settling, Stakes } from '../round/stakes.ts'
import type { Player, Sitter } from './players.ts'
import type { Procedure } from './procedure.ts'
import type { Rulebook } from './stopping.ts'
import type { Duty } from './terms.ts'

/** The table's own rules, chips and limits. */
export interface House<Rules> extends Stakes {
  readonly rules: Rules
  readonly settling: Settling
}

/** What the sitting wants of its next round. */
export interface Wish<Hard> {
  readonly seats: number
  readonly level: Level
  readonly realCards: boolean
  readonly hasFault: boolean
  readonly hard: Hard
  /** Counts the sitting's rounds from 0. */
  readonly nth: number
  /** As the last round left them. */
  readonly sitters: readonly Sitter[]
}

/** All that the players will do in one round, and the cards. It is stored, and so is plain data. */
export interface Staging {
  readonly players: readonly Player[]
}

/** What the practice table needs of a game. */
export interface PracticeGame<Rules, Staged extends Staging, Fact, Hard> extends Rulebook {
  readonly duties: (realCards: boolean) => readonly Duty[]
  stage(wish: Wish<Hard>, house: House<Rules>, random: Random): Staged
  begin(staged: Staged, house: House<Rules>): Procedure<Fact>
}
