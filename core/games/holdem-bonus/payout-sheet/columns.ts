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
export type Column = (typeof COLUMNS)[number]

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
}

const JAPANESE_WORDS = {
  bet: 'ベット',
  check: 'チェック',
  fold: 'フォールド',
  muck: 'マック',
  void: '無効',
} as const
export type Word = keyof typeof JAPANESE_WORDS

/** A number is a spreadsheet's own, and so has no separators to be read two ways. */
export type Cell = string | number

/** One seat's cells, by column. */
export type SeatRow = Readonly<Partial<Record<Column, Cell>>>

/** Without case, width, spaces or the invisible characters that come with pasted text. */
export function plainText(cell: Cell | undefined): string {
  return String(cell ?? '')
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase()
}

export function columnOf(cell: Cell | undefined): Column | undefined {
  // A unit after the name, as in "Ante ($)", changes nothing.
  const name = plainText(cell).replace(/(\([^\d)]{1,5}\)|[:*])$/, '')
  return COLUMNS.find((column) => name === column || name === JAPANESE_COLUMNS[column])
}

export function wordOf(cell: Cell | undefined): Word | undefined {
  const text = plainText(cell)
  return (Object.keys(JAPANESE_WORDS) as Word[]).find(
    (word) => text === word || text === JAPANESE_WORDS[word],
  )
}

/** Empty, or the dash that stands for nothing. */
export function isBlank(cell: Cell | undefined): boolean {
  return /^[$¥€£]?[-−–—ー]?$/.test(plainText(cell))
}
