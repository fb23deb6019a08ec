import fs from 'node:fs'
import { refuse } from '#core/base/refusal.ts'
import { contentsOf } from '#db/backup.ts'
import { Ledger } from '#db/ledger.ts'
import { tryFiles } from '../files/write.ts'
import { type BackupFile, backupsIn, listBackups } from './backup-folder.ts'
import type { HeldLedger } from './held-ledger.ts'
import type { KnownCopy } from './remembered.ts'

export interface Backup extends BackupFile, Omit<KnownCopy, 'stamp'> {
  /** It is in the second folder. */
  readonly second: boolean
}

/** The backups of the console's ledger, in both folders, and what is known of each. */
export class Shelf {
  readonly #held: HeldLedger

  constructor(held: HeldLedger) {
    this.#held = held
  }

  get secondFolder(): string | null {
    return this.#held.isSample ? null : this.#held.remembered.facts.secondFolder
  }

  /** Newest first, and beside the ledger before the same in the second folder. */
  list(): Backup[] {
    const [own, second] = [
      listBackups(this.#held.path),
      this.secondFolder ? backupsIn(this.secondFolder) : [],
    ]
    const { remembered } = this.#held
    const known = remembered.facts.copies
    const copies: Record<string, KnownCopy> = {}
    const backups = [...own, ...second].map((file): Backup => {
      const stamp = stampOf(file.path)
      const copy = known[file.path]?.stamp === stamp ? known[file.path] : undefined
      const { rounds, lastRoundAt, check } = (copies[file.path] = copy ?? { stamp, ...firstLook(file.path) })
      return { ...file, second: second.includes(file), rounds, lastRoundAt, check }
    })
    if (!this.#held.isSample && Object.entries(copies).some(([file, copy]) => known[file] !== copy))
      remembered.change({ copies })
    return backups.sort((one, other) => other.at - one.at)
  }

  find(name: string, second?: boolean): Backup {
    const backup = this.list().find((each) => each.name === name && each.second === (second ?? each.second))
    return backup ?? refuse('ledger.missing', { path: name })
  }

  note(file: string, good: boolean): void {
    const { remembered, isSample } = this.#held
    const copy = remembered.facts.copies[file]
    if (!copy || isSample) return
    const checked: KnownCopy = { ...copy, stamp: stampOf(file), check: good ? 'good' : 'flawed' }
    remembered.change({ copies: { ...remembered.facts.copies, [file]: checked } })
  }
}

function stampOf(file: string): string {
  const stats = tryFiles(() => fs.statSync(file))
  return `${stats?.size} ${stats?.mtimeMs}`
}

function firstLook(file: string): Omit<KnownCopy, 'stamp'> {
  try {
    return { ...Ledger.reading(file, contentsOf), check: 'unchecked' }
  } catch {
    // Whatever is wrong with it, its audit will say.
    return { rounds: null, lastRoundAt: null, check: 'unchecked' }
  }
}
