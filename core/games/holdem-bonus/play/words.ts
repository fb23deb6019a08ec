import { wordReader } from '#core/base/plain-text.ts'

/** What a seat did, as a round file or a payout sheet says it. */
export const readWord = wordReader({
  bet: 'ベット',
  check: 'チェック',
  fold: 'フォールド',
  muck: 'マック',
  void: '無効',
})

export type Word = NonNullable<ReturnType<typeof readWord>>
