import { getFormatFromId, getFormatInfo } from 'numfmt'
import { refuse } from '#core/base/refusal.ts'
import type { Tab } from '#core/games/holdem-bonus/payout-sheet/tabs.ts'
import { MAX_SHEET_BYTES } from '#core/games/holdem-bonus/payout-sheet/verify.ts'
import { OfficePackage } from '../files/office-package.ts'
import { type Book, isStringText, type Style, unescaped } from './workbook-cell.ts'
import { WorksheetReader } from './worksheet.ts'

interface Listed {
  readonly name: string
  readonly hidden: boolean
  readonly id: string | undefined
}

/** The tabs of an xlsx file. The libraries that read one whole fill the area that it spans, and lose its errors. */
export async function readWorkbook(bytes: Buffer, progress?: (fraction: number) => void): Promise<Tab[]> {
  const file = await OfficePackage.open(bytes, MAX_SHEET_BYTES)
  const main = (await file.relationshipsOf('/')).find(({ type }) => type === 'officeDocument')
  if (!main) refuse('bad-sheet.format')
  const related = await file.relationshipsOf(main.part)
  const partOf = (wanted: string): string | undefined =>
    related.find(({ type, part }) => type === wanted && file.has(part))?.part
  const { listed, ...settings } = await readContents(file, main.part)
  const book: Book = {
    ...settings,
    strings: await readStrings(file, partOf('sharedStrings')),
    styles: await readStyles(file, partOf('styles')),
  }

  const tabs: Tab[] = []
  for (const [index, { name, hidden, id }] of listed.entries()) {
    const { type, part } = related.find((each) => each.id === id) ?? refuse('bad-sheet.format')
    // A tab may also be a chart.
    if (type !== 'worksheet') continue
    const reader = new WorksheetReader(book)
    await file.read(part, reader, (fraction) => progress?.((index + fraction) / listed.length))
    tabs.push({ name, hidden, ...reader.finish() })
  }
  return tabs.length > 0 ? tabs : refuse('bad-sheet.format')
}

async function readContents(
  file: OfficePackage,
  part: string,
): Promise<Pick<Book, 'from1904' | 'awaitsCalculation'> & { listed: Listed[] }> {
  const contents = { listed: [] as Listed[], from1904: false, awaitsCalculation: false }
  const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true'
  await file.read(part, {
    open(name, attributes, parent) {
      if (name === 'workbookPr' && parent === 'workbook') contents.from1904 = isOn(attributes.date1904)
      if (name === 'calcPr') contents.awaitsCalculation = isOn(attributes.fullCalcOnLoad)
      if (name === 'sheet' && parent === 'sheets')
        contents.listed.push({
          name: unescaped(attributes.name ?? ''),
          hidden: attributes.state === 'hidden' || attributes.state === 'veryHidden',
          id: Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1],
        })
    },
  })
  return contents
}

async function readStrings(file: OfficePackage, part: string | undefined): Promise<string[]> {
  const strings: string[] = []
  let current = ''
  if (part)
    await file.read(part, {
      text(text, name, parent) {
        if (isStringText(name, parent)) current += text
      },
      close(name) {
        if (name !== 'si') return
        strings.push(unescaped(current))
        current = ''
      },
    })
  return strings
}

async function readStyles(file: OfficePackage, part: string | undefined): Promise<Style[]> {
  const formats = new Map<number, string | undefined>()
  const used: number[] = []
  if (part)
    await file.read(part, {
      open(name, { numFmtId = 0, formatCode }, parent) {
        if (name === 'numFmt' && parent === 'numFmts') formats.set(Number(numFmtId), formatCode)
        if (name === 'xf' && parent === 'cellXfs') used.push(Number(numFmtId))
      },
    })
  return used.map((id) => {
    // Japanese Excel has built-in dates that others lack.
    const { type } = getFormatInfo(formats.get(id) ?? getFormatFromId(id, 'ja'))
    return type === 'time' ? 'time' : type === 'date' || type === 'datetime' ? 'date' : 'number'
  })
}
