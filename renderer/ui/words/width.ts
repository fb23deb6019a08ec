/** The text's width in ems, near enough, so that CSS can fit it to its room with no measuring. */
export function emsOf(text: string): number {
  const width = Array.from(text).reduce(
    (sum, mark) =>
      sum + (/[ ,.]/.test(mark) ? 0.3 : mark > '\u2e7f' ? 1.02 : /[a-z]/.test(mark) ? 0.56 : 0.69),
    0,
  )
  return Math.max(1, Number(width.toFixed(2)))
}
