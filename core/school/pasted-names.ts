/** The names in rows copied from a spreadsheet. Columns such as a family and a given name are joined with a space. */
export function namesInRows(rows: readonly (readonly string[])[], columns: readonly number[]): string[] {
  return rows
    .map((row) =>
      row
        .filter((_, column) => columns.includes(column))
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean)
}

/** The first column that is not a numbering. */
export function likelyNameColumn(rows: readonly (readonly string[])[]): number {
  return Math.max(0, rows.at(-1)?.findIndex((cell) => /\p{L}/u.test(cell) && !/\p{N}/u.test(cell)) ?? 0)
}

export function namesInLines(text: string): string[] {
  return text
    .split('\n')
    .map((name) => name.trim())
    .filter(Boolean)
}

/** Rows whose columns have yet to be chosen. */
export function hasColumns(text: string): boolean {
  return /\S[^\S\n\t]*\t[^\S\n]*\S/.test(text)
}
