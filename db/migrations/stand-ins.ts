import Database from 'better-sqlite3'
import { migrate, MIGRATIONS, versionOf } from './migrate.ts'
import type { Migration } from './migration.ts'

interface Column {
  readonly name: string
  readonly initial: string
}

/**
 * Lets today's queries read an older ledger without writing to it. Views that last as long as this connection
 * stand in for what it lacks: a table is empty, a column has its default, and a view is as today.
 */
export function addStandIns(database: Database.Database, migrations = MIGRATIONS): void {
  const version = versionOf(database)
  if (version === migrations.length) return
  // By its version and not by the file, so that a table that has been dropped is still missed.
  const had = tablesAfter(migrations.slice(0, version))
  const pending = migrations.slice(version)
  for (const [table, columns] of tablesAfter(migrations)) {
    const moving = pending.find(({ standIns }) => standIns?.[table])
    const shape = moving ? tablesAfter(migrations.slice(0, migrations.indexOf(moving) + 1)) : had
    const present = shape.get(table)?.map(({ name }) => name)
    if (!moving && columns.every(({ name }) => present?.includes(name))) continue
    const source = moving ? `FROM (${moving.standIns?.[table]})` : present ? `FROM main.${table}` : 'WHERE 0'
    const values = columns.map(({ name, initial }) =>
      present?.includes(name) ? name : `${initial} AS ${name}`,
    )
    database.exec(`CREATE TEMP VIEW ${table} AS SELECT ${values.join()} ${source}`)
  }
  const earlier = viewsAfter(migrations.slice(0, version))
  for (const [view, sql] of viewsAfter(migrations))
    if (!earlier.has(view) && !had.has(view)) database.exec(sql.replace('VIEW', 'TEMP VIEW'))
}

function viewsAfter(migrations: readonly Migration[]): Map<string, string> {
  const database = new Database(':memory:')
  migrate(database, migrations)
  const views = database
    .prepare<[], [string, string]>("SELECT name, sql FROM sqlite_schema WHERE type = 'view'")
    .raw()
    .all()
  database.close()
  return new Map(views)
}

function tablesAfter(migrations: readonly Migration[]): Map<string, Column[]> {
  const database = new Database(':memory:')
  migrate(database, migrations)
  const columns = database.prepare<[string], Column>(
    "SELECT name, ifnull(dflt_value, 'NULL') AS initial FROM pragma_table_info(?)",
  )
  const names = database
    .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all()
  const tables = new Map(names.map((name) => [name, columns.all(name)]))
  database.close()
  return tables
}
