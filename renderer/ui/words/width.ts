function widthOf(mark: string): number {
  if (/[ ,.]/.test(mark)) return 0.3
  if (mark > '\u2e7f') return 1.02
  if (/[MWmw]/.test(mark)) return 0.93
  return /[a-z]/.test(mark) ? 0.56 : 0.69
}

/** The text's width in ems, near enough, so that CSS can fit it to its room with no measuring. */
export function emsOf(text: string): number {
  const width = Array.from(text).reduce((sum, mark) => sum + widthOf(mark), 0)
  return Math.max(1, Number(width.toFixed(2)))
}

/**
 * A style that tells CSS the widest line's width, as `--ems`. Round the size that comes of it to whole pixels:
 * each new size is a new font to prepare.
 */
export function fitting(...lines: string[]): string {
  return `--ems: ${Math.max(...lines.map(emsOf))};`
}
