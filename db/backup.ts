import fs from 'node:fs'
import Database from 'better-sqlite3'
import { refuse } from '#core/base/refusal.ts'
import type { Ledger } from './ledger.ts'

const ALL_PAGES = 0x7fffffff

/** Copies one snapshot through SQLite's backup API, checks it, and only then gives it its name. */
export async function copyLedger(ledger: Ledger, destination: string): Promise<void> {
  const partial = `${destination}.partial`
  try {
    fs.rmSync(partial, { force: true })
    // In one step: a copy made in several starts again at each write, and might never finish at a busy table.
    await ledger.database.backup(partial, { progress: () => ALL_PAGES })
    const copy = new Database(partial)
    try {
      // One file, with nothing beside it, which can be read from a read-only stick.
      copy.pragma('journal_mode = DELETE')
      if (copy.pragma('quick_check(1)', { simple: true }) !== 'ok')
        refuse('ledger.damaged', { path: ledger.path })
    } finally {
      copy.close()
    }
    fs.renameSync(partial, destination)
  } catch (error) {
    // Removing fails, even with `force`, where the folder itself is the trouble.
    if (fs.existsSync(partial)) fs.rmSync(partial, { force: true })
    const { code = error instanceof TypeError ? 'ENOENT' : undefined } = error as { code?: string }
    if (code === undefined || /^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw error
    refuse('file.unwritable', { path: destination, cause: code })
  }
}
