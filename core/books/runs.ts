/** How many consecutive rounds one change of dealer may take. */
export const MOST_REASSIGNED = 500

export type Run<T> = T & { readonly first: number; readonly last: number }

/** Joins consecutive rounds that are alike, so that they can be named as "rounds 3 to 9". */
export function runsOf<T extends { readonly round: number }>(
  items: readonly T[],
  alike: (one: T, next: T) => boolean,
): Run<T>[] {
  const runs: (T & { first: number; last: number })[] = []
  for (const item of items) {
    const run = runs.at(-1)
    if (run?.last === item.round - 1 && alike(run, item)) run.last = item.round
    else runs.push({ ...item, first: item.round, last: item.round })
  }
  return runs
}
