import { known } from '#core/base/invariant.ts'
import type { Currency } from '#core/money/format.ts'
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '#core/table/settings.ts'
import { addRecord } from './chain.ts'
import type { Ledger } from './ledger.ts'

/** Null until the first settings are stored. */
export function currentSettingsId(ledger: Ledger): number | null {
  return (
    ledger.column<number | null>('SELECT max(id) FROM settings WHERE table_id = ?', ledger.table)[0] ?? null
  )
}

// Each key reads the settings. Parsing them every time makes an entry a quarter slower.
const lastParsed = new Map<number, { text: string; settings: Settings }>()

export function readSettings(ledger: Ledger, id = currentSettingsId(ledger)): Settings {
  if (id === null) return DEFAULT_SETTINGS
  const text = known(ledger.column<string>('SELECT settings FROM settings WHERE id = ?', id)[0], 'settings')
  const last = lastParsed.get(ledger.table)
  if (last?.text === text) return last.settings
  const settings = settingsSchema.parse(JSON.parse(text))
  lastParsed.set(ledger.table, { text, settings })
  return settings
}

export function addSettings(ledger: Ledger, at: number, settings: Settings): number {
  return addRecord(ledger, 'settings', [at, JSON.stringify(settings), ledger.table])
}

/** The stored settings that rounds were dealt under, by their unit. */
export function settingsByUnit(ledger: Ledger): Map<Currency, number[]> {
  const group = (ids: number[]): Map<Currency, number[]> => {
    const units = new Map<Currency, number[]>()
    for (const id of ids) {
      const { currency } = readSettings(ledger, id)
      units.set(currency, [...(units.get(currency) ?? []), id])
    }
    return units
  }
  const all = group(ledger.column('SELECT id FROM settings'))
  // Most ledgers have only ever had one unit, and are spared a scan of their rounds.
  return all.size > 1 ? group(ledger.column('SELECT DISTINCT settings_id FROM rounds')) : all
}
