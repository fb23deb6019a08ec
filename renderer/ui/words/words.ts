import { computed } from 'vue'
import { createI18n } from 'vue-i18n'
import { type Language, languageOf } from '#core/device/preferences.ts'
import { I18N_OPTIONS, type Translate } from '#locales/phrases/catalogue.ts'

const SYSTEM_LANGUAGE = languageOf(navigator.language)

export const i18n = createI18n({ ...I18N_OPTIONS, legacy: false, locale: SYSTEM_LANGUAGE })

export const language = computed<Language>(() => i18n.global.locale.value)

/** A key draws dozens of phrases, mostly the same as the last key did. Wording them afresh was a tenth of its work. */
const worded = new Map<string, string>()
const MOST_WORDED = 2000

/** vue-i18n's `t`, with its keys checked by the compiler. */
export const t: Translate = (key, values) => {
  const asked = language.value + key + (values ? JSON.stringify(values) : '')
  let text = worded.get(asked)
  if (text === undefined) {
    if (worded.size >= MOST_WORDED) worded.clear()
    worded.set(asked, (text = i18n.global.t(key, values ?? {})))
  }
  return text
}

/** Short enough for a chip's face: 5K in English, 1万 in Japanese. */
export const compactNumbers = computed(
  () => new Intl.NumberFormat(language.value, { notation: 'compact', maximumSignificantDigits: 12 }),
)

export function setLanguage(chosen: Language | null): void {
  i18n.global.locale.value = chosen ?? SYSTEM_LANGUAGE
  // Setting it restyles the whole page, even to the same value.
  if (document.documentElement.lang !== language.value) document.documentElement.lang = language.value
}
