import type { PracticeGame } from '#core/practice/game.ts'
import { DUTIES } from '#core/practice/terms.ts'
import type { HardKind } from '../drills/hard-deals.ts'
import type { Fact } from '../play/facts.ts'
import type { Rules } from '../play/rules.ts'
import { HoldemProcedure } from './procedure.ts'
import { stage } from './stage.ts'
import type { Staged } from './staging.ts'

export type { Staged }

export const practice: PracticeGame<Rules, Staged, Fact, HardKind> = {
  banked: true,
  faults: [
    'bonus-alone',
    'off-limits',
    'late-chips',
    'bet-size',
    'exposed-card',
    'shown-cards',
    'false-claim',
  ],
  rulings: ['correct-bet', 'discard', 'play-on', 'void-seats', 'void-round'],
  duties: (realCards) => DUTIES.filter((duty) => duty !== 'burn' || !realCards),
  stage,
  begin: (staged, house) => new HoldemProcedure(staged, house),
}
