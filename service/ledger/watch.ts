import { hash } from 'node:crypto'
import fs from 'node:fs'
import { chainHead } from '#db/chain.ts'
import { Ledger, PAGE_BYTES } from '#db/ledger.ts'
import { busiestPage, isLogSpent } from '#db/log.ts'
import { latestRevision } from '#db/revisions.ts'
import { tryFiles } from '../files/write.ts'

export type Disturbance =
  /** The ledger's path leads nowhere. */
  | 'gone'
  /** It leads to another file. */
  | 'swapped'
  /** It is the same file, but it or its log has other contents. */
  | 'overwritten'
  | 'log-gone'

/**
 * Notices what is done to an open ledger's files from outside, which SQLite does not: it writes on to a file
 * that has been deleted.
 */
export class Watch {
  readonly #ledger: Ledger
  readonly #logPath: string
  readonly #file: number
  readonly #log: number
  readonly #device: bigint
  readonly #pages: readonly number[]
  #accepted = { file: '', log: '', contents: '', revision: 0 }

  constructor(ledger: Ledger) {
    this.#ledger = ledger
    this.#logPath = `${fs.realpathSync(ledger.path)}-wal`
    this.#pages = [1, busiestPage(ledger)]
    this.#file = fs.openSync(ledger.path, 'r')
    this.#log = fs.openSync(this.#logPath, 'r+')
    // By name: on Windows, Node 24.0 and 24.1 give an open file another device than its name.
    this.#device = fs.statSync(ledger.path, { bigint: true }).dev
    this.accept(latestRevision(ledger))
  }

  /** Of the last command that the console saved. */
  get revision(): number {
    return this.#accepted.revision
  }

  /** Takes the files as they are now, after a write of the console's own. */
  accept(revision = this.revision): void {
    const [file, log] = [stampOf(this.#file), stampOf(this.#log)]
    const contents = file === this.#accepted.file ? this.#accepted.contents : this.#readContents()
    this.#accepted = { file, log, contents, revision }
  }

  disturbance(): Disturbance | undefined {
    const { path } = this.#ledger
    if (!this.#leadsTo(path, this.#file)) return fs.existsSync(path) ? 'swapped' : 'gone'
    if (!this.#leadsTo(this.#logPath, this.#log)) return this.hasOtherContents() ? 'overwritten' : 'log-gone'
    if (stampOf(this.#file) === this.#accepted.file && stampOf(this.#log) === this.#accepted.log)
      return undefined
    // A time alone proves nothing: some systems set it late, and a supervisor's SQL tool may add a view.
    if (!this.#stillReadsAsOurs()) return 'overwritten'
    this.accept()
    return undefined
  }

  hasOtherContents(): boolean {
    return this.#readContents() !== this.#accepted.contents
  }

  /** Left where it is, this ledger's log would be poured into whichever file is put at its path. */
  clearLog(keepAs?: () => string): void {
    const isOurs = this.#leadsTo(this.#logPath, this.#log) && stampOf(this.#log) === this.#accepted.log
    if (!isOurs || fs.fstatSync(this.#log).size === 0) return
    if (keepAs) tryFiles(() => fs.copyFileSync(this.#logPath, keepAs()))
    fs.ftruncateSync(this.#log)
  }

  /** Only after the ledger: on POSIX, closing a file drops every lock that the process has on it. */
  close(): void {
    for (const file of [this.#file, this.#log]) fs.closeSync(file)
  }

  #leadsTo(path: string, file: number): boolean {
    const same = tryFiles(() => {
      const [named, held] = [fs.statSync(path, { bigint: true }), fs.fstatSync(file, { bigint: true })]
      return named.ino === held.ino && named.dev === this.#device
    })
    return same ?? false
  }

  /** By a new connection, which has no pages in memory. Under a log that is not spent, another file could pass. */
  #stillReadsAsOurs(): boolean {
    const ledger = this.#ledger
    try {
      if (this.hasOtherContents() && !isLogSpent(ledger)) return false
      return Ledger.reading(
        ledger.path,
        (found) =>
          latestRevision(found) === this.revision && chainHead(found).hash === chainHead(ledger).hash,
      )
    } catch {
      return false
    }
  }

  #readContents(): string {
    const bytes = Buffer.alloc(PAGE_BYTES * this.#pages.length)
    for (const [index, page] of this.#pages.entries())
      tryFiles(() => fs.readSync(this.#file, bytes, index * PAGE_BYTES, PAGE_BYTES, (page - 1) * PAGE_BYTES))
    return hash('sha1', bytes)
  }
}

function stampOf(file: number): string {
  const stats = tryFiles(() => fs.fstatSync(file))
  return `${stats?.size} ${stats?.mtimeMs}`
}
