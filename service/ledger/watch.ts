import { hash } from 'node:crypto'
import fs from 'node:fs'
import { type Ledger, PAGE_BYTES } from '#db/ledger.ts'
import { busiestPage } from '#db/log.ts'
import { tryFiles } from '../files/write.ts'

export type Disturbance =
  /** The ledger's path leads nowhere. */
  | 'gone'
  /** It leads to another file. */
  | 'swapped'
  /** It is the same file, with other contents. */
  | 'overwritten'
  | 'log-gone'

/**
 * Notices what is done to an open ledger's files from outside, which SQLite does not: it writes on to a file
 * that has been deleted.
 */
export class Watch {
  readonly #path: string
  readonly #logPath: string
  readonly #file: number
  readonly #log: number
  readonly #device: bigint
  readonly #pages: readonly number[]
  #stamp = ''
  #contents = ''

  constructor(ledger: Ledger) {
    this.#path = ledger.path
    this.#logPath = `${fs.realpathSync(ledger.path)}-wal`
    this.#pages = [1, busiestPage(ledger)]
    this.#file = fs.openSync(ledger.path, 'r')
    this.#log = fs.openSync(this.#logPath, 'r+')
    // By name: on Windows, Node 24.0 and 24.1 give an open file another device than its name.
    this.#device = fs.statSync(ledger.path, { bigint: true }).dev
    this.accept()
  }

  /** Takes the file as it is now, after a write of the console's own. */
  accept(): void {
    const stamp = this.#readStamp()
    if (stamp !== this.#stamp) [this.#stamp, this.#contents] = [stamp, this.#readContents()]
  }

  disturbance(): Disturbance | undefined {
    if (!this.#leadsTo(this.#path, this.#file)) return fs.existsSync(this.#path) ? 'swapped' : 'gone'
    if (this.isOverwritten()) return 'overwritten'
    return this.#leadsTo(this.#logPath, this.#log) ? undefined : 'log-gone'
  }

  isOverwritten(): boolean {
    // The time alone proves nothing: some systems set it late, and some programs only touch a file.
    return this.#readStamp() !== this.#stamp && this.#readContents() !== this.#contents
  }

  /** Left where it is, this ledger's log would be poured into whichever file is put at its path. */
  clearLog(keepAs?: () => string): void {
    if (!this.#leadsTo(this.#logPath, this.#log) || fs.fstatSync(this.#log).size === 0) return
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

  #readStamp(): string {
    const stats = tryFiles(() => fs.fstatSync(this.#file))
    return `${stats?.size} ${stats?.mtimeMs}`
  }

  #readContents(): string {
    const bytes = Buffer.alloc(PAGE_BYTES * this.#pages.length)
    for (const [index, page] of this.#pages.entries())
      tryFiles(() => fs.readSync(this.#file, bytes, index * PAGE_BYTES, PAGE_BYTES, (page - 1) * PAGE_BYTES))
    return hash('sha1', bytes)
  }
}
