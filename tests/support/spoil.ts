import fs from 'node:fs'
import Database from 'better-sqlite3'

/** Does what anyone with the file and a SQLite shell could do, and puts the triggers back so that they give nothing away. */
export function tamper(file, sql) {
  const database = new Database(file)
  const triggers = database.prepare("SELECT * FROM sqlite_schema WHERE type = 'trigger'").all()
  for (const { name } of triggers) database.exec(`DROP TRIGGER ${name}`)
  database.exec(`PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; ${sql}`)
  for (const trigger of triggers)
    if (database.pragma(`table_info(${trigger.tbl_name})`).length > 0) database.exec(trigger.sql)
  database.close()
}

/** Flips one bit of a card in the first round, which leaves a file that SQLite finds nothing wrong with. */
export function flipBit(file) {
  const bytes = fs.readFileSync(file)
  const text = `["card","board",0,"`
  const database = new Database(file)
  const page = database
    .prepare("SELECT min(pageno) FROM dbstat WHERE name = 'entries' AND pagetype = 'leaf'")
    .pluck()
    .get()
  database.close()
  // Rows fill a page from its end, so the last match on the first page is the earliest round's.
  bytes[bytes.lastIndexOf(text, page * 4096) + text.length] ^= 1
  fs.writeFileSync(file, bytes)
}

/** Overwrites the page of a table that opening a ledger does not read, as a failing disk might. */
export function spoilPage(file, table = 'notes') {
  const database = new Database(file)
  const page = database.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table)
  const size = database.pragma('page_size', { simple: true })
  database.close()
  fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, (page - 1) * size, page * size))
}
