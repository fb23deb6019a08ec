import { known } from '#core/base/invariant.ts'
import { type CameraSetup, NO_CAMERA } from '#core/device/camera.ts'
import type { Preferences, Switch } from '#core/device/preferences.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

/** The computer that holds the ledger. Its screens' preferences are kept here, as a browser's storage goes with the port. */
export const HOST = 'host'

export function readPreferences(ledger: Ledger, device: string): Preferences {
  const { language, fourColours, sound, spokenCalls } = known(
    ledger.get<Pick<Preferences, 'language'> & Record<Switch, number>>(
      'SELECT language, four_colours AS fourColours, sound, spoken_calls AS spokenCalls FROM devices WHERE id = ?',
      device,
    ),
  )
  return { language, fourColours: !!fourColours, sound: !!sound, spokenCalls: !!spokenCalls }
}

export function changePreferences(ledger: Ledger, device: string, changes: Partial<Preferences>): void {
  const { language, fourColours, sound, spokenCalls } = { ...readPreferences(ledger, device), ...changes }
  ledger.run(
    'UPDATE devices SET language = ?, four_colours = ?, sound = ?, spoken_calls = ? WHERE id = ?',
    language,
    ...[fourColours, sound, spokenCalls].map(Number),
    device,
  )
  revise(ledger, 'device')
}

export function readCamera(ledger: Ledger, device: string): CameraSetup {
  const [camera] = ledger.column<string>('SELECT camera FROM devices WHERE id = ?', device)
  return { ...NO_CAMERA, ...(JSON.parse(known(camera)) as Partial<CameraSetup>) }
}

export function changeCamera(ledger: Ledger, device: string, changes: Partial<CameraSetup>): void {
  ledger.run(
    'UPDATE devices SET camera = ? WHERE id = ?',
    JSON.stringify({ ...readCamera(ledger, device), ...changes }),
    device,
  )
  revise(ledger, 'device')
}
