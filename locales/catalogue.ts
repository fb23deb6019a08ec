import type { Values } from '#core/refusal.ts'
import type { Language } from '#core/table/setup.ts'
import { cli } from './phrases/cli.ts'
import { common } from './phrases/common.ts'
import { holdem } from './phrases/holdem-bonus.ts'
import { poker } from './phrases/poker.ts'
import { refusals } from './phrases/refusals.ts'
import { table } from './phrases/table.ts'
import { history } from './phrases/history.ts'
import { pit } from './phrases/pit.ts'
import { rulings } from './phrases/rulings.ts'
import { settings } from './phrases/settings.ts'
import { ledger } from './phrases/ledger.ts'
import { verify } from './phrases/verify.ts'
import { indian } from './phrases/indian-poker.ts'
import { training } from './phrases/training.ts'
import { odds } from './phrases/odds.ts'
import { menu } from './phrases/menu.ts'

export const CATALOGUE = {
  ...common,
  ...poker,
  ...holdem,
  ...odds,
  ...training,
  ...indian,
  ...table,
  ...refusals,
  ...cli,
  ...menu,
  ...history,
  ...pit,
  ...rulings,
  ...settings,
  ...verify,
  ...ledger,
}

export type Key = keyof typeof CATALOGUE
export type Translate = (key: Key, values?: Values) => string

export function isKey(key: string): key is Key {
  return Object.hasOwn(CATALOGUE, key)
}

function messagesIn(language: Language): Record<string, string> {
  return Object.fromEntries(
    Object.entries(CATALOGUE).map(([key, phrase]) => [key, phrase[language === 'en' ? 0 : 1]]),
  )
}

/** For vue-i18n on the screens, and for its core everywhere else. */
export const I18N_OPTIONS = {
  messages: { en: messagesIn('en'), ja: messagesIn('ja') },
  messageResolver: (messages: unknown, key: string): string | null =>
    (messages as Record<string, string>)[key] ?? null,
}
