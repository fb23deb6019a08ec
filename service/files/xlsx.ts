export type Cell = string | number | null

/** One sheet. Text is stored as text, and so is never run as a formula. */
export async function workbookOf(rows: readonly (readonly Cell[])[]): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node')
  const columns = Array.from({ length: 8 }, (_, nth) => ({ width: nth === 0 ? 28 : 16 }))
  return writeWorkbook(
    rows.map((row) => [...row]),
    { columns },
  ).toBuffer()
}
