import type { PracticeGame } from '#core/practice/game.ts'
import type { Fact } from '../play/facts.ts'
import type { Rules } from '../play/rules.ts'
import { IndianProcedure } from './procedure.ts'
import { stage, type Staged } from './stage.ts'

export type { Staged }

export const practice: PracticeGame<Rules, Staged, Fact, string> = {
  banked: false,
  faults: ['bet-size', 'illegal-action', 'saw-own-card'],
  rulings: ['correct-bet', 'act-again', 'seat-out', 'void-round'],
  duties: () => ['deal', 'open', 'sweep'],
  stage,
  begin: (staged, house) => new IndianProcedure(staged, house),
}
