import { wordReader } from '#core/base/plain-text.ts'
import { type Cell, textOf } from './cells.ts'

export const COLUMNS = [
  'round',
  'seat',
  'ante',
  'bonus',
  'flop',
  'turn',
  'river',
  'cards',
  'dealer',
  'board',
  'paid',
  'rules',
] as const

/** A sheet may have these in place of `paid`, so that two opposite slips cannot cancel out. */
export const PART_COLUMNS = ['main paid', 'bonus paid'] as const
export const EVERY_COLUMN = [...COLUMNS, ...PART_COLUMNS] as const
export type Column = (typeof EVERY_COLUMN)[number]

/** Of a sheet that is filled in by hand. */
export const FORM_COLUMNS = EVERY_COLUMN.filter((column) => column !== 'paid' && column !== 'rules')

export const REQUIRED_COLUMNS: readonly Column[] = ['round', 'seat', 'ante', 'flop', 'paid']

export const JAPANESE_COLUMNS: Readonly<Record<Column, string>> = {
  round: 'ラウンド',
  seat: '席',
  ante: 'アンティ',
  bonus: 'ボーナス',
  flop: 'フロップ',
  turn: 'ターン',
  river: 'リバー',
  cards: '手札',
  dealer: 'ディーラー',
  board: 'ボード',
  paid: '収支',
  rules: 'ルール',
  'main paid': 'メイン収支',
  'bonus paid': 'ボーナス収支',
}

/** One seat's cells, by column. */
export type SeatRow = Readonly<Partial<Record<Column, Cell>>>

const readColumn = wordReader(JAPANESE_COLUMNS)

export function columnOf(cell: Cell | undefined): Column | undefined {
  // A unit after the name, as in "Ante ($)", changes nothing.
  return readColumn(textOf(cell).replace(/(\([^\d)]{1,5}\)|[:*])$/, ''))
}
