import { known } from '#core/base/invariant.ts'
import { type CameraSetup, NO_CAMERA } from '#core/device/camera.ts'
import type { Preferences, Switch } from '#core/device/preferences.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** The computer that holds the ledger. Its screens' preferences are kept here, as a browser's storage goes with the port. */
export const HOST = 'host'

export function readPreferences(ledger: Ledger): Preferences {
  const { language, fourColours, sound, spokenCalls } = known(
    ledger.get<Pick<Preferences, 'language'> & Record<Switch, number>>(
      'SELECT language, four_colours AS fourColours, sound, spoken_calls AS spokenCalls FROM devices WHERE id = ?',
      HOST,
    ),
  )
  return { language, fourColours: !!fourColours, sound: !!sound, spokenCalls: !!spokenCalls }
}

export function changePreferences(ledger: Ledger, changes: Partial<Preferences>): void {
  const { language, fourColours, sound, spokenCalls } = { ...readPreferences(ledger), ...changes }
  ledger.run(
    'UPDATE devices SET language = ?, four_colours = ?, sound = ?, spoken_calls = ? WHERE id = ?',
    language,
    ...[fourColours, sound, spokenCalls].map(Number),
    HOST,
  )
  revise(ledger, 'device')
}

export function readCamera(ledger: Ledger): CameraSetup {
  const [camera] = ledger.column<string>('SELECT camera FROM devices WHERE id = ?', HOST)
  return { ...NO_CAMERA, ...(JSON.parse(known(camera)) as Partial<CameraSetup>) }
}

export function changeCamera(ledger: Ledger, changes: Partial<CameraSetup>): void {
  ledger.run(
    'UPDATE devices SET camera = ? WHERE id = ?',
    JSON.stringify({ ...readCamera(ledger), ...changes }),
    HOST,
  )
  revise(ledger, 'device')
}
