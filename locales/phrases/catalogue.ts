import type { Values } from '#core/base/refusal.ts'
import type { Language } from '#core/device/preferences.ts'
import { aloud } from './general/aloud.ts'
import { backups } from './general/backups.ts'
import { camera } from './general/camera.ts'
import { cli } from './general/cli.ts'
import { common } from './general/common.ts'
import { exams } from './general/exams.ts'
import { felt } from './general/felt.ts'
import { history } from './general/history.ts'
import { ledger } from './general/ledger.ts'
import { menu } from './general/menu.ts'
import { people } from './general/people.ts'
import { pit } from './general/pit.ts'
import { poker } from './general/poker.ts'
import { practice } from './general/practice.ts'
import { refusals } from './general/refusals.ts'
import { school } from './general/school.ts'
import { seat } from './general/seat.ts'
import { settings } from './general/settings.ts'
import { table } from './general/table.ts'
import { term } from './general/term.ts'
import { training } from './general/training.ts'
import { verify } from './general/verify.ts'
import { holdem } from './holdem-bonus/phrases.ts'
import { indian } from './indian-poker/phrases.ts'

export const CATALOGUE = {
  ...common,
  ...poker,
  ...felt,
  ...holdem,
  ...training,
  ...practice,
  ...indian,
  ...table,
  ...seat,
  ...aloud,
  ...camera,
  ...refusals,
  ...cli,
  ...menu,
  ...history,
  ...pit,
  ...people,
  ...school,
  ...exams,
  ...term,
  ...settings,
  ...verify,
  ...ledger,
  ...backups,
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
