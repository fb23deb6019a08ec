import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { z } from 'zod'
import { PASSING_FILE, type Refusal, refuse } from '#core/base/refusal.ts'
import { removeFile, removeFolder } from '#db/disk.ts'
import { writeChunks } from './write.ts'

/** Names a file in the exchange folder. A screen can name no other file. */
export const ticketSchema = z.uuid()

export const CHUNK_BYTES = 512 * 1024
const MOST_UPLOADED = 32 * 1024 * 1024

/** A private folder through which files pass between the screens and the service. */
export class Exchange {
  readonly folder: string
  /** Each paired device's latest upload. */
  readonly #lent = new Map<string, string>()

  constructor(folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-'))) {
    this.folder = folder
  }

  pathOf(ticket: string): string {
    // A console can outlast the system's cleaning of its temporary folder.
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    return path.join(this.folder, ticket)
  }

  /** A paired device has room for one upload at a time, so that none can fill the host's disk. */
  lend(device: string, ticket: string, offset: number): void {
    const file = this.pathOf(ticket)
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0
    if (Math.max(offset, size) >= MOST_UPLOADED)
      refuse('bad-request', { detail: `over ${MOST_UPLOADED} bytes` })
    const earlier = this.#lent.get(device)
    if (earlier && earlier !== file) removeFile(earlier)
    this.#lent.set(device, file)
  }

  put(chunks: Iterable<string | Uint8Array>): string {
    const ticket = randomUUID()
    writeChunks(this.pathOf(ticket), chunks)
    return ticket
  }

  /** Its paths mean nothing to whoever reads a message. */
  hideIn(refusal: Refusal): Refusal {
    const hidden = Object.entries(refusal.values).map(([name, value]): [string, string | number] => {
      if (typeof value !== 'string' || !value.includes(this.folder)) return [name, value]
      return [name, name === 'path' ? PASSING_FILE : value.replaceAll(this.folder, '…')]
    })
    return { ...refusal, values: Object.fromEntries(hidden) }
  }

  remove(): void {
    removeFolder(this.folder)
  }
}
