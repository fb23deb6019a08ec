import { refuse } from '../base/refusal.ts'
import { fold, type Step, undoable } from './entries.ts'
import type { Game, GameTypes } from './game.ts'

/**
 * The felt after `next`. Refuses unless each of them can follow in turn.
 * `watch` sees each fact that is keyed or undone, with the felt that lacks it.
 */
export function checkSteps<T extends GameTypes>(
  game: Game<T>,
  rules: T['rules'],
  steps: readonly Step<T['fact']>[],
  next: readonly Step<T['fact']>[],
  watch?: (fact: T['fact'], felt: T['felt'], undone: boolean) => void,
): T['felt'] {
  const soFar = [...steps]
  let felt = fold(game, rules, soFar)
  for (const step of next) {
    if (step === 'undo') {
      const undone = undoable(soFar) ?? refuse('bad-action.nothing-to-undo')
      felt = fold(game, rules, [...soFar, step])
      for (const fact of undone) watch?.(fact, felt, true)
    } else {
      for (const fact of step) {
        game.check(felt, fact)
        watch?.(fact, felt, false)
        game.record(felt, fact)
      }
    }
    soFar.push(step)
  }
  return felt
}
