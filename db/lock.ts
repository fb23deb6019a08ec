import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { explaining } from './failures.ts'

export interface Lock {
  release(): void
}

/** Makes this process the ledger's only writer. The system drops the lock if the process dies. */
export function lockLedger(ledgerPath: string): Lock {
  return explaining(ledgerPath, () => {
    fs.mkdirSync(path.dirname(ledgerPath), { recursive: true })
    const real = fs.existsSync(ledgerPath) ? fs.realpathSync(ledgerPath) : ledgerPath
    const sidecar = new Database(`${real}.lock`, { timeout: 0 })
    try {
      sidecar.pragma('journal_mode = MEMORY')
      sidecar.exec('BEGIN EXCLUSIVE')
    } catch (error) {
      sidecar.close()
      throw error
    }
    return { release: () => void sidecar.close() }
  })
}
