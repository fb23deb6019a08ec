import fs from 'node:fs'
import Database from 'better-sqlite3'
import { tableside } from './cli.ts'
import { cards, FLUSH_ROUND } from './holdem.ts'
import { openTable } from './table.ts'

/** Runs the built command on one ledger. */
export const on = (ledger, args, input?) => tableside([...args, '--ledger', ledger], input)

/** Three rounds in an open shift. Ren dealt the third, and the first was corrected from a win to a loss. */
export async function threeRounds() {
  const table = openTable()
  await table.run('table.dealer', 'Mika')
  await table.run('table.name-seat', { seat: 1, name: '=1+1' })
  await table.play(FLUSH_ROUND)
  await table.run('table.name-seat', { seat: 1, name: 'さくら' })
  await table.play(FLUSH_ROUND)
  await table.run('table.dealer', 'Ren')
  await table.play(FLUSH_ROUND)
  await table.unlock()
  await table.run('round.correct', { round: 1, version: 1, steps: [cards(1, '4c', 1)], reason: 'misread' })
  return table
}

/** The same, with no console holding it. */
export async function closedLedger() {
  const table = await threeRounds()
  await table.service.close()
  return table.path
}

/** Does what anyone with the file and a SQLite shell could do. */
export function tamper(file, sql) {
  const database = new Database(file)
  const triggers = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'trigger'").pluck().all()
  for (const name of triggers) database.exec(`DROP TRIGGER ${name}`)
  database.exec(`PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; ${sql}`).close()
}

/** Overwrites the page of a table that opening a ledger does not read, as a failing disk might. */
export function spoilPage(file) {
  const database = new Database(file)
  const page = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'notes'").pluck().get()
  const size = database.pragma('page_size', { simple: true })
  database.close()
  fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, (page - 1) * size, page * size))
}
