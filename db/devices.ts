import { known } from '#core/base/invariant.ts'
import type { Preferences } from '#core/device/preferences.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** The computer that holds the ledger. Its screens' preferences are kept here, as a browser's storage goes with the port. */
export const HOST = 'host'

export function readPreferences(ledger: Ledger): Preferences {
  const { language, fourColours } = known(
    ledger.get<Pick<Preferences, 'language'> & { fourColours: number }>(
      'SELECT language, four_colours AS fourColours FROM devices WHERE id = ?',
      HOST,
    ),
  )
  return { language, fourColours: fourColours === 1 }
}

export function changePreferences(ledger: Ledger, changes: Partial<Preferences>): void {
  const { language, fourColours } = { ...readPreferences(ledger), ...changes }
  ledger.run(
    'UPDATE devices SET language = ?, four_colours = ? WHERE id = ?',
    language,
    Number(fourColours),
    HOST,
  )
  revise(ledger, 'device')
}
