import { resetPinAt } from '#service/access/pins.ts'
import { ledgerPath } from '#service/paths.ts'
import { type Exit, EXIT, type GlobalOptions, print, t } from '../output.ts'

export async function resetPin(name: string, options: GlobalOptions): Promise<Exit> {
  const pin = await resetPinAt(ledgerPath(options.ledger), Date.now(), name)
  await print(options.json ? JSON.stringify({ name, pin }) : t('cli.newPin', { name, pin }))
  return EXIT.ok
}
