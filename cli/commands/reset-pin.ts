import { resetPinAt } from '#service/access/pins.ts'
import { ledgerPath } from '#service/system/paths.ts'
import { EXIT, type Exit, type GlobalOptions, print, t, warn } from '../terminal/output.ts'

export async function resetPin(name: string, options: GlobalOptions): Promise<Exit> {
  const pin = await resetPinAt(ledgerPath(options.ledger), Date.now(), name, warn)
  await print(options.json ? JSON.stringify({ name, pin }) : t('cli.newPin', { name, pin }))
  return EXIT.ok
}
