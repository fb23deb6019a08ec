import { known } from '#core/base/invariant.ts'
import { type Betting, choicesIn } from '../play/betting.ts'
import type { Action } from '../play/facts.ts'

/** How often an ordinary player puts chips in. */
export const KEEN = 0.45

/** A keen player bets or calls, and any other checks or folds. */
export function actionOf(betting: Betting, isKeen: boolean): Action {
  return known(choicesIn(betting)[isKeen ? 0 : 1])
}
