import type { Key } from '#locales/phrases/catalogue.ts'

export interface KeyGroup {
  readonly title: Key
  /** What it does, then its keys on the keyboard and on the number pad, with spaces between them. */
  readonly rows: readonly (readonly [Key, string, string])[]
}

export const CARD_KEYS: KeyGroup['rows'] = [
  ['keys.ranks', 'A 2…9 T', '1 2…9 0'],
  ['keys.faces', 'J Q K', '/ * +'],
  ['keys.suits', 'S H D C', '1 2 3 4'],
]

export const TABLE_KEYS: KeyGroup = {
  title: 'keys.always',
  rows: [
    ['table.undo', '⌫', '−'],
    ['keys.confirm', 'Enter', 'Enter'],
    ['keys.prompt', 'Esc', '−'],
    ['keys.remedy', 'O', ''],
    ['keys.name', 'N', ''],
    ['keys.void', 'V', ''],
    ['keys.ruling', 'I', ''],
    ['keys.lastRound', 'P', ''],
    ['camera.title', 'Z', ''],
    ['keys.game', 'G', ''],
    ['table.pickDealer', 'W', ''],
  ],
}
