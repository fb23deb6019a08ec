import type { Ledger } from '#db/ledger.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { isSample } from '../system/paths.ts'

export type Cell = string | number | null

/** One sheet of a ledger's figures, which says so if they are the sample's. Text is stored as text, and so is never run as a formula. */
export async function workbookOf(ledger: Ledger, t: Translate, rows: readonly Cell[][]): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node')
  const columns = Array.from({ length: 8 }, (_, nth) => ({ width: nth === 0 ? 28 : 16 }))
  const stamp = isSample(ledger.path) ? [[t('ledger.samplePrint')]] : []
  return writeWorkbook([...stamp, ...rows], { columns }).toBuffer()
}
