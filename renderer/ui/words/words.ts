import { computed } from 'vue'
import { createI18n } from 'vue-i18n'
import { type Language, languageOf } from '#core/device/preferences.ts'
import { I18N_OPTIONS, type Translate } from '#locales/phrases/catalogue.ts'

const SYSTEM_LANGUAGE = languageOf(navigator.language)

export const i18n = createI18n({ ...I18N_OPTIONS, legacy: false, locale: SYSTEM_LANGUAGE })

export const language = computed<Language>(() => i18n.global.locale.value)

/** A key draws dozens of phrases that have no blanks, and wording them afresh was a tenth of its work. */
const worded = { en: new Map<string, string>(), ja: new Map<string, string>() }

/** vue-i18n's `t`, with its keys checked by the compiler. */
export const t: Translate = (key, values) => {
  if (values) return i18n.global.t(key, values)
  const text = worded[language.value].get(key) ?? i18n.global.t(key)
  worded[language.value].set(key, text)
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
