import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { refuse } from '#core/base/refusal.ts'
import { tryFiles, writing } from '../files/write.ts'
import { backupFolder } from './backup-folder.ts'

/** Makes this ledger's own folder inside the one that was chosen, because several tables may share a stick. */
export function makeSecondFolder(chosen: string, ledgerPath: string, present: string | null): string {
  // Windows' "Copy as path" adds the quotes.
  const parent = chosen.trim().replace(/^"(.*)"$/, '$1')
  if (!path.isAbsolute(parent) || !tryFiles(() => fs.statSync(parent).isDirectory()))
    refuse('ledger.not-a-folder', { path: parent })
  const name = backupFolder(`${path.parse(ledgerPath).name}-${randomBytes(3).toString('hex')}`)
  const same = present !== null && [present, path.dirname(present)].includes(path.resolve(parent))
  const folder = same ? present : path.join(parent, name)
  writing(parent, () => fs.mkdirSync(folder, { recursive: true }))
  return folder
}
