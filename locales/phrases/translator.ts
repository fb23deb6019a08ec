import { createCoreContext, translate } from '@intlify/core'
import type { Language } from '#core/device/preferences.ts'
import { I18N_OPTIONS, type Translate } from './catalogue.ts'

/** The catalogue without Vue, for the command line and the desktop's menus. */
export function translator(language: Language): Translate {
  const context = createCoreContext({ ...I18N_OPTIONS, locale: language })
  return (key, values = {}) => String(translate(context, key, values))
}
