import { isKey, type Translate } from '../phrases/catalogue.ts'

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function listed(t: Translate, items: readonly (string | number)[]): string {
  return items.join(t('common.comma'))
}

export function sentences(t: Translate, items: readonly string[]): string {
  return items.filter(Boolean).join(t('common.space'))
}

export function labelled(t: Translate, label: string, text: string): string {
  return t('common.labelled', { label, text })
}

/** For a code that the compiler cannot vouch for, such as one read from the ledger. An unknown one stands for itself. */
export function wordCode(t: Translate, section: string, code: string | number): string {
  const key = `${section}.${code}`
  return isKey(key) ? t(key) : String(code)
}

export function wordVoid(t: Translate, what: string, reason: string): string {
  return reason === '-' ? what : labelled(t, what, reason)
}

export function wordRounds(t: Translate, { first, last }: { first: number; last: number }): string {
  return first === last ? t('common.round', { round: first }) : t('history.span', { first, last })
}
