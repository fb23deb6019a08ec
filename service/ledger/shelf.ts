import fs from 'node:fs'
import path from 'node:path'
import { attempt, refuse } from '#core/base/refusal.ts'
import { contentsOf, originOf } from '#db/backup.ts'
import { Ledger } from '#db/ledger.ts'
import { tryFiles } from '../files/write.ts'
import { type BackupFile, backupsIn, listBackups } from './backup-folder.ts'
import type { HeldLedger } from './held-ledger.ts'
import type { KnownCopy } from './remembered.ts'

export interface Backup extends BackupFile, Omit<KnownCopy, 'stamp' | 'origin'> {
  /** It is a copy of another ledger, which was here before this one. */
  readonly otherLedger: boolean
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
    const { remembered } = this.#held
    const second = this.secondFolder ? backupsIn(this.secondFolder) : []
    const files = [...listBackups(this.#held.path), ...second]
    const { rescued } = remembered.facts
    // With no room in either folder, it was put elsewhere.
    if (rescued && !files.some((file) => file.path === rescued))
      files.push(...backupsIn(path.dirname(rescued)).filter((file) => file.path === rescued))
    const ours = this.#origin()
    const known = remembered.facts.copies
    const copies: Record<string, KnownCopy> = {}
    const backups = files.map((file): Backup => {
      const stamp = stampOf(file.path)
      const copy = known[file.path]?.stamp === stamp ? known[file.path] : undefined
      const { rounds, lastRoundAt, origin, check } = (copies[file.path] = copy ?? {
        stamp,
        ...firstLook(file.path),
      })
      const otherLedger = ours !== undefined && origin !== null && origin !== ours && file.path !== rescued
      return { ...file, second: second.includes(file), otherLedger, rounds, lastRoundAt, check }
    })
    if (!this.#held.isSample && Object.entries(copies).some(([file, copy]) => known[file] !== copy))
      remembered.change({ copies })
    return backups.sort((one, other) => other.at - one.at)
  }

  #origin(): string | null | undefined {
    const { remembered, isSample } = this.#held
    if (isSample) return undefined
    const found = attempt(() => this.#held.ledger.transaction(() => originOf(this.#held.ledger)))
    if (found.ok && found.value !== remembered.facts.origin) remembered.change({ origin: found.value })
    return remembered.facts.origin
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
    return { rounds: null, lastRoundAt: null, origin: null, check: 'unchecked' }
  }
}
