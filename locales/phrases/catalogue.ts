import type { Values } from '#core/base/refusal.ts'
import type { Language } from '#core/device/preferences.ts'
import { cli } from './cli.ts'
import { common } from './common.ts'
import { history } from './history.ts'
import { holdem } from './holdem-bonus.ts'
import { indian } from './indian-poker.ts'
import { ledger } from './ledger.ts'
import { menu } from './menu.ts'
import { odds } from './odds.ts'
import { pit } from './pit.ts'
import { poker } from './poker.ts'
import { refusals } from './refusals.ts'
import { rulings } from './rulings.ts'
import { settings } from './settings.ts'
import { table } from './table.ts'
import { training } from './training.ts'
import { verify } from './verify.ts'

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
