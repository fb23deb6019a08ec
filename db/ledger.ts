import fs from 'node:fs'
import os from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { attempt, refuse, unwrap } from '#core/base/refusal.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import { removeFolder } from './disk.ts'
import { explaining } from './failures.ts'
import { APPLICATION_ID, migrate, MIGRATIONS, versionOf } from './migrations/migrate.ts'
import { addStandIns } from './migrations/stand-ins.ts'

// A reopened file forgets these. Without recursive triggers, REPLACE slips past the delete guards.
export const WRITER_PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'fullfsync = ON',
  'recursive_triggers = ON',
  'foreign_keys = ON',
]

// Of SQLite's file format.
export const PAGE_BYTES = 4096
const APPLICATION_ID_OFFSET = 68

/** What all the tables of one open file share. */
interface Connection {
  readonly path: string
  readonly database: Database.Database
  readonly copyFolder: string | undefined
  readonly statements: Map<string, Database.Statement>
  readonly transaction: Database.Transaction<(work: () => unknown) => unknown>
  readonly byTable: Map<number, Ledger>
}

/**
 * An open ledger file, as seen from one of its tables. The other modules of `db/` hold the SQL that runs on it,
 * and where they speak of the table, its round, its shift or its settings, they mean this one's.
 */
export class Ledger {
  readonly path: string
  readonly database: Database.Database
  readonly table: number
  readonly #connection: Connection

  private constructor(connection: Connection, table: number) {
    this.#connection = connection
    this.path = connection.path
    this.database = connection.database
    this.table = table
    connection.byTable.set(table, this)
  }

  static #over(path: string, database: Database.Database, copyFolder?: string): Ledger {
    const transaction = database.transaction((work: () => unknown) => work())
    return new Ledger(
      { path, database, copyFolder, transaction, statements: new Map(), byTable: new Map() },
      FIRST_TABLE,
    )
  }

  /** The same file and the same transaction, from another table. */
  at(table: number): Ledger {
    return this.#connection.byTable.get(table) ?? new Ledger(this.#connection, table)
  }

  /** The caller holds the ledger's lock. A file that is foreign, newer or cut short is left untouched. */
  static openToWrite(path: string): Ledger {
    if (fs.existsSync(path))
      connect(path, !needsRollback(path), (database) => inspect(database, path)).close()
    const database = connect(path, false, (opened) => {
      for (const pragma of WRITER_PRAGMAS) opened.pragma(pragma)
      migrate(opened)
    })
    return Ledger.#over(path, database)
  }

  /** A ledger of any released version, as it is. */
  static openToRead(path: string): Ledger {
    if (!fs.existsSync(path)) refuse('ledger.missing', { path })
    const prepare = (opened: Database.Database): void => {
      if (inspect(opened, path) === 0) refuse('ledger.foreign', { path })
      addStandIns(opened)
    }
    const shared = attempt(() => connect(path, true, prepare))
    if (!shared.ok && shared.refusal.code === 'ledger.read-only') return Ledger.#openCopy(path, prepare)
    if (shared.ok || shared.refusal.code !== 'ledger.full') return Ledger.#over(path, unwrap(shared))
    // Readers share an index of the log, in a file. One that has the ledger to itself keeps it in memory.
    const alone = connect(path, false, (opened) => {
      opened.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY')
      prepare(opened)
    })
    return Ledger.#over(path, alone)
  }

  /** SQLite reads a ledger only where it can make files beside it, and a failing disk turns read-only. */
  static #openCopy(path: string, prepare: (opened: Database.Database) => void): Ledger {
    const folder = explaining(path, () => fs.mkdtempSync(join(os.tmpdir(), 'tableside-')))
    const [copy, real] = [join(folder, 'ledger.sqlite'), fs.realpathSync(path)]
    try {
      for (const suffix of ['', '-wal', '-journal'].filter((each) => fs.existsSync(real + each)))
        explaining(path, () => fs.copyFileSync(real + suffix, copy + suffix))
      return Ledger.#over(path, connect(copy, false, prepare), folder)
    } catch (error) {
      removeFolder(folder)
      throw error
    }
  }

  /** Opens a ledger for one look at one snapshot. */
  static reading<T>(path: string, work: (ledger: Ledger) => T): T {
    const ledger = Ledger.openToRead(path)
    try {
      return ledger.transaction(() => work(ledger))
    } finally {
      ledger.close()
    }
  }

  statement(sql: string): Database.Statement {
    let statement = this.#connection.statements.get(sql)
    if (!statement) this.#connection.statements.set(sql, (statement = this.database.prepare(sql)))
    return statement
  }

  /** Returns the new row's id, for an insert. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.statement(sql).run(...values).lastInsertRowid)
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the SQL beside the call gives the shape
  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql).all(...values) as Row[]
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.statement(sql)
      .pluck()
      .all(...values) as Value[]
  }

  /** Each row as an array. */
  tuples<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql)
      .raw()
      .all(...values) as Row[]
  }

  /** All or nothing, and durable on return. For a reader, one snapshot. */
  transaction<T>(work: () => T): T {
    return explaining(this.path, () => this.#connection.transaction(work) as T)
  }

  /** One snapshot for reading that is spread over time. Returns what ends it. */
  holdSnapshot(): () => void {
    this.database.exec('BEGIN')
    return () => void this.database.exec('ROLLBACK')
  }

  close(): void {
    this.database.close()
    if (this.#connection.copyFolder) removeFolder(this.#connection.copyFolder)
  }

  /** For a file that is no longer this ledger. The last writer to close would pour its log into it; a reader cannot. */
  closeWithoutWriting(): void {
    const reader = new Database(this.path, { readonly: true })
    // Even a read that fails takes the lock.
    attempt(() => explaining(this.path, () => versionOf(reader)))
    this.close()
    reader.close()
  }
}

function connect(
  path: string,
  readonly: boolean,
  prepare: (database: Database.Database) => unknown,
): Database.Database {
  if (fs.existsSync(path) && fs.statSync(path).isDirectory()) refuse('ledger.foreign', { path })
  return explaining(path, () => {
    const database = new Database(path, { readonly })
    try {
      prepare(database)
      return database
    } catch (error) {
      database.close()
      throw error
    }
  })
}

/**
 * A kill while a new or restored ledger changes over to WAL leaves a journal, and only a connection
 * that may write can get past one. Another program's unfinished work is not ours to roll back.
 */
function needsRollback(path: string): boolean {
  if (!fs.existsSync(`${fs.realpathSync(path)}-journal`)) return false
  const start = Buffer.alloc(PAGE_BYTES + 1)
  const file = explaining(path, () => fs.openSync(path, 'r'))
  try {
    return (
      fs.readSync(file, start) <= PAGE_BYTES || start.readUInt32BE(APPLICATION_ID_OFFSET) === APPLICATION_ID
    )
  } finally {
    fs.closeSync(file)
  }
}

/** The schema version, or 0 for a file with nothing in it yet. */
function inspect(database: Database.Database, path: string): number {
  const version = versionOf(database)
  const empty = database.prepare('SELECT count(*) FROM sqlite_schema').pluck().get() === 0
  if (empty && version === 0) return 0
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    refuse('ledger.foreign', { path })
  if (version > MIGRATIONS.length) refuse('ledger.newer', { path, version, known: MIGRATIONS.length })
  return version
}
