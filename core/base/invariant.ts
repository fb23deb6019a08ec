/** For a value that the surrounding code has already made sure of. */
export function known<T>(value: T | null | undefined, what = 'value'): T {
  if (value === null || value === undefined) throw new Error(`Broken invariant: no ${what}`)
  return value
}
