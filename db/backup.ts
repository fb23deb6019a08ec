import fs from 'node:fs'
import Database from 'better-sqlite3'
import { refuse } from '#core/base/refusal.ts'
import { chainHead, hasLink } from './chain.ts'
import { removeFile, renameFile } from './disk.ts'
import type { Ledger } from './ledger.ts'

const ALL_PAGES = 0x7fffffff

export interface Contents {
  /** Those that are finished. */
  readonly rounds: number
  readonly lastRoundAt: number | null
  readonly origin: string | null
}

export function contentsOf(ledger: Ledger): Contents {
  const [[rounds, lastRoundAt] = [0, null]] = ledger.tuples<[number, number | null]>(
    `SELECT (SELECT count(*) FROM settlements) - (SELECT count(*) FROM settlements WHERE version > 1),
       (SELECT at FROM settlements WHERE version = 1 ORDER BY id DESC LIMIT 1)`,
  )
  return { rounds, lastRoundAt, origin: originOf(ledger) }
}

/** The same in every copy of one ledger, once it has a finished round. */
export function originOf(ledger: Ledger): string | null {
  const sql = "SELECT lower(hex(hash)) FROM chain WHERE kind = 'settlements' ORDER BY sequence LIMIT 1"
  return ledger.column<string>(sql)[0] ?? null
}

/** Whether `ledger` has every record that `copy` has. */
export function isEarlierCopy(copy: Ledger, ledger: Ledger): boolean {
  const head = chainHead(copy)
  return head.sequence === 0 || hasLink(ledger, head)
}

/** Copies one snapshot through SQLite's backup API, and gives it its name only if it can be read and `vet` accepts it. */
export async function copyLedger(
  ledger: Ledger,
  destination: string,
  vet?: (copy: string) => void,
): Promise<void> {
  const partial = `${destination}.partial`
  try {
    removeFile(partial)
    // In one step: a copy made in several starts again at each write, and might never finish at a busy table.
    await ledger.database.backup(partial, { progress: () => ALL_PAGES })
    finish(ledger, partial, destination, vet)
  } catch (error) {
    abandon(partial, destination, error)
  }
}

/** The same, with no wait in which another entry could come. It reads only through the open connection. */
export function copyLedgerAtOnce(ledger: Ledger, destination: string, vet: (copy: string) => void): void {
  const partial = `${destination}.partial`
  try {
    ledger.run('VACUUM INTO ?', partial)
    finish(ledger, partial, destination, vet)
  } catch (error) {
    abandon(partial, destination, error)
  }
}

function finish(ledger: Ledger, partial: string, destination: string, vet?: (copy: string) => void): void {
  const copy = new Database(partial)
  try {
    // One file, with nothing beside it, which can be read from a read-only stick.
    copy.pragma('journal_mode = DELETE')
    if (copy.pragma('quick_check(1)', { simple: true }) !== 'ok')
      refuse('ledger.damaged', { path: ledger.path })
  } finally {
    copy.close()
  }
  vet?.(partial)
  renameFile(partial, destination)
}

function abandon(partial: string, destination: string, error: unknown): never {
  // Removing fails where the folder itself is the trouble.
  if (fs.existsSync(partial)) removeFile(partial)
  const { code = error instanceof TypeError ? 'ENOENT' : undefined } = error as { code?: string }
  if (code === undefined || /^SQLITE_(CORRUPT|NOTADB|CONSTRAINT|IOERR_(SHORT_)?READ)/.test(code)) throw error
  return refuse('file.unwritable', { path: destination, cause: code })
}
