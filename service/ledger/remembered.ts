import { hash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { z } from 'zod'
import type { Finding } from '#core/books/findings.ts'
import { renameFile } from '#db/disk.ts'
import { tryFiles } from '../files/write.ts'
import { FOLDERS } from '../system/paths.ts'
import { lossSchema } from './mark.ts'

const findingSchema = z.custom<Finding>((value) => z.object({ cause: z.string() }).safeParse(value).success)

const copySchema = z.object({
  /** The file's size and time when this was learnt. */
  stamp: z.string(),
  rounds: z.int().nullable(),
  lastRoundAt: z.int().nullable(),
  origin: z.string().nullable(),
  check: z.enum(['unchecked', 'good', 'flawed']),
})
export type KnownCopy = z.infer<typeof copySchema>

const factsSchema = z.object({
  /** What the last audit of the ledger, or of a new copy, found wrong. */
  flaw: findingSchema.nullable().default(null),
  /** Entries that went missing, until someone has seen that. */
  loss: lossSchema.nullable().default(null),
  /** After a disturbance, until someone chooses how to go on: the rescued copy's path, or nothing if there is none. */
  rescued: z.string().nullable().default(null),
  /** The `origin` of the ledger when a console last looked, which tells its backups from an earlier ledger's. */
  origin: z.string().nullable().optional(),
  /** Where automatic backups also go. */
  secondFolder: z.string().nullable().default(null),
  /** Whether sharing was left switched on, and the port that devices know. */
  sharing: z.boolean().default(false),
  sharedPort: z.int().nullable().default(null),
  /** So that what was shared on one address is never shared again on all. */
  sharedTerms: z.partialRecord(z.enum(['listen', 'cert', 'key']), z.string()).default({}),
  /** By path. */
  copies: z.record(z.string(), copySchema).default({}),
  /** The name of the last automatic backup made. Only its audit allows pruning. */
  newest: z.string().nullable().default(null),
})
export type Facts = z.infer<typeof factsSchema>

/**
 * What this computer remembers of a ledger. It is kept with the user's settings, so that it outlasts the
 * ledger's folder. Losing it loses no record, so a file that cannot be read or written is passed over.
 */
export class Remembered {
  readonly #ledgerPath: string
  readonly #file: string
  #facts: Facts

  constructor(ledgerPath: string) {
    this.#ledgerPath = ledgerPath
    this.#file = path.join(FOLDERS.config, 'ledgers', `${hash('sha256', ledgerPath).slice(0, 16)}.json`)
    try {
      this.#facts = factsSchema.parse(JSON.parse(fs.readFileSync(this.#file, 'utf8')))
    } catch {
      this.#facts = factsSchema.parse({})
    }
  }

  /** Whether a ledger has ever been written at this path. */
  get exists(): boolean {
    return fs.existsSync(this.#file)
  }

  /** The certificate and its key lie here, so that no copy of the ledger holds them. */
  get certificateFile(): string {
    return this.#file.replace(/json$/, 'pem')
  }

  get facts(): Facts {
    return this.#facts
  }

  /** The caller holds the ledger's lock. */
  change(changes: Partial<Facts> = {}): void {
    this.#facts = { ...this.#facts, ...changes }
    tryFiles(() => {
      fs.mkdirSync(path.dirname(this.#file), { recursive: true })
      fs.writeFileSync(`${this.#file}.partial`, JSON.stringify({ path: this.#ledgerPath, ...this.#facts }))
      renameFile(`${this.#file}.partial`, this.#file)
    })
  }
}

/** What holds when another ledger has just been put in this one's place. */
export function afresh(flaw: Finding | null): Partial<Facts> {
  return { flaw, loss: null, rescued: null, origin: undefined }
}
