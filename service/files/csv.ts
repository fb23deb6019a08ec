import { stringify } from 'csv-stringify/sync'

/** Without this mark, Japanese Excel reads UTF-8 as Shift_JIS. */
export const CSV_START = '\uFEFF'

/** Any cell but a plain number that a spreadsheet would run as a formula gets an apostrophe, and stays text. */
export function csvLines(rows: readonly (readonly (string | number)[])[]): string {
  const inert = (cell: string): string =>
    /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) && !/^-\d+(\.\d+)?$/.test(cell) ? `'${cell}` : cell
  return stringify([...rows], {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: inert },
  })
}
