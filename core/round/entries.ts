/** Something that happened at the table: seat 3 bet the Turn. */
export interface Fact {
  readonly type: string
}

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

export function fold<Rules, F extends Fact, Felt>(
  game: { blankFelt(rules: Rules): Felt; record(felt: Felt, fact: F): void },
  rules: NoInfer<Rules>,
  steps: readonly Step<NoInfer<F>>[],
): Felt {
  const felt = game.blankFelt(rules)
  for (const fact of standingFacts(steps)) game.record(felt, fact)
  return felt
}

/** The facts that an undo would now take back. An opening is beyond undo. */
export function undoable<F extends Fact>(steps: readonly Step<F>[]): readonly F[] | undefined {
  const last = steps[standing(steps).at(-1) ?? -1]
  return last === 'undo' || last?.[0]?.type === 'opening' ? undefined : last
}

export function canUndo(steps: readonly Step[]): boolean {
  return undoable(steps) !== undefined
}

export function stepsOf<F extends Fact>({ entries }: { readonly entries: readonly Entry<F>[] }): Step<F>[] {
  return entries.map(({ step }) => step)
}

export function standingFacts<F extends Fact>(steps: readonly Step<F>[]): F[] {
  const kept: (readonly F[])[] = []
  for (const step of steps) {
    if (step === 'undo') kept.pop()
    else kept.push(step)
  }
  const facts: F[] = []
  for (const step of kept) facts.push(...step)
  return facts
}
