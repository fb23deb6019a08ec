import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { z } from 'zod'
import { removeFolder } from '#db/disk.ts'
import { writeChunks } from './write.ts'

/** Names a file in the exchange folder. A screen can name no other file. */
export const ticketSchema = z.uuid()

export const CHUNK_BYTES = 512 * 1024

/** A private folder through which files pass between the screens and the service. */
export class Exchange {
  readonly folder: string

  constructor(folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-'))) {
    this.folder = folder
  }

  pathOf(ticket: string): string {
    // A console can outlast the system's cleaning of its temporary folder.
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    return path.join(this.folder, ticket)
  }

  put(chunks: Iterable<string | Uint8Array>): string {
    const ticket = randomUUID()
    writeChunks(this.pathOf(ticket), chunks)
    return ticket
  }

  remove(): void {
    removeFolder(this.folder)
  }
}
