import { refuse } from '../refusal.ts'
import type { Fact, Game } from './game.ts'

/** One step of the dealer's: the facts that one key or tap stated, or an undo of the last step that stands. */
export type Step<F extends Fact = Fact> = readonly F[] | 'undo'

export interface Entry<F extends Fact = Fact> {
  /** Milliseconds since 1970, UTC. */
  readonly at: number
  readonly step: Step<F>
}

/** The positions of the steps that no undo has taken back. */
export function standing(steps: readonly Step[]): number[] {
  const positions: number[] = []
  steps.forEach((step, position) => {
    if (step === 'undo') positions.pop()
    else positions.push(position)
  })
  return positions
}

export function fold<Rules, F extends Fact, Sheet>(
  game: Game<Rules, F, Sheet>,
  rules: Rules,
  steps: readonly Step<F>[],
): Sheet {
  const sheet = game.blankSheet(rules)
  for (const fact of standingFacts(steps)) game.record(sheet, fact)
  return sheet
}

/** Refuses unless each of `next` can follow in turn. `watch` sees each fact that is keyed or undone, with the sheet that lacks it. */
export function checkSteps<Rules, F extends Fact, Sheet>(
  game: Game<Rules, F, Sheet>,
  rules: Rules,
  steps: readonly Step<F>[],
  next: readonly Step<F>[],
  watch?: (fact: F, sheet: Sheet, undone: boolean) => void,
): void {
  const soFar = [...steps]
  let sheet = fold(game, rules, soFar)
  for (const step of next) {
    if (step === 'undo') {
      if (!canUndo(soFar)) refuse('bad-action.nothing-to-undo')
      const undone = soFar[standing(soFar).at(-1) ?? 0] as readonly F[]
      sheet = fold(game, rules, [...soFar, step])
      for (const fact of undone) watch?.(fact, sheet, true)
    } else {
      for (const fact of step) {
        game.check(sheet, fact)
        watch?.(fact, sheet, false)
        game.record(sheet, fact)
      }
    }
    soFar.push(step)
  }
}

export function canUndo(steps: readonly Step[]): boolean {
  const last = steps[standing(steps).at(-1) ?? -1]
  return last !== undefined && last !== 'undo' && last[0]?.type !== 'opening'
}

export function stepsOf<F extends Fact>({ entries }: { readonly entries: readonly Entry<F>[] }): Step<F>[] {
  return entries.map(({ step }) => step)
}

export function standingFacts<F extends Fact>(steps: readonly Step<F>[]): F[] {
  const facts: F[] = []
  for (const position of standing(steps)) facts.push(...(steps[position] as readonly F[]))
  return facts
}
