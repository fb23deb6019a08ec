import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { promisify } from 'node:util'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { seal } from '#db/chain.ts'
import { readSettlementRecord, RECORD_KINDS } from '#db/records.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { BIN } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante, FLUSH_ROUND } from '../support/holdem.ts'
import { closedLedger, on, tamper, threeRounds } from '../support/ledger.ts'
import { PLAN } from '../support/practice.ts'
import { copyOfReleased } from '../support/release.ts'
import { openTable } from '../support/table.ts'

const removal = (round) =>
  ['bets', 'seats', 'settlements', 'entries']
    .map((table) => `DELETE FROM ${table} WHERE round_id = ${round};`)
    .join('') + `DELETE FROM rounds WHERE id = ${round};`
const unlinking = (id) => `DELETE FROM chain WHERE kind = 'settlements' AND record_id = ${id};`

test.each([
  [
    'a keyed card',
    "UPDATE entries SET step = replace(step, '7c', '7s') WHERE round_id = 2",
    /^Round 2, settlements 2/,
  ],
  [
    "a seat's card",
    "UPDATE seats SET cards = 'Jh 5h' WHERE round_id = 2 AND seat = 1",
    /^Round 2, settlements 2/,
  ],
  [
    'a stake',
    "UPDATE bets SET stake = 2600 WHERE round_id = 2 AND seat = 1 AND bet = 'ante'",
    /^Round 2, settlements 2/,
  ],
  [
    'a payout',
    "UPDATE bets SET net = 0 WHERE round_id = 3 AND seat = 1 AND bet = 'flop'",
    /^Round 3, settlements 3/,
  ],
  ['a rule', "UPDATE rule_sets SET rules = replace(rules, 'flush', 'straight')", /^Round 1, rule_sets 1/],
  ['a name', "UPDATE people SET name = 'Ben' WHERE name = 'Ren'", /^Round 3, people \d/],
  ['a round removed from the middle', removal(2), /settlements 2.*removed/],
  ['a round removed with its link', removal(2) + unlinking(2), /chain link \d+.*before this one was removed/],
  ['a bet slipped in', "INSERT INTO bets VALUES (2, 9, 1, 'ante', 100, 'win', 100)", /^Round 2, bets/],
  ['a name slipped in', "INSERT INTO people (id, name) VALUES (99, 'Eve')", /people 99/],
  [
    'a view redefined',
    'DROP VIEW current_bets; CREATE VIEW current_bets AS SELECT * FROM bets WHERE net < 0',
    /structure was changed.*view current_bets/,
  ],
  ['an index removed', 'DROP INDEX notes_by_round', /structure was changed.*index notes_by_round/],
  ['a column added', 'ALTER TABLE notes ADD COLUMN extra TEXT', /structure was changed.*table notes/],
  [
    'a trigger slipped in',
    'CREATE TRIGGER skim BEFORE INSERT ON Mispays BEGIN SELECT RAISE(IGNORE); END',
    /structure was changed.*trigger skim/,
  ],
  ['a link numbered 0', "INSERT INTO chain VALUES (0, 'people', 1, zeroblob(32))", /^chain 0.*below 1/],
  ['a name numbered -1', "INSERT INTO people (id, name) VALUES (-1, 'Eve')", /^people -1.*below 1/],
  ['a table removed', 'DROP TABLE bets', /damaged.*bets/],
])('the audit catches %s, names the record and exits 1', async (_, sql, naming) => {
  const file = await closedLedger()
  tamper(file, sql)
  expect(on(file, ['audit'])).toMatchObject({ status: 1, stdout: expect.stringMatching(naming) })
})

test.each([
  ['this version', closedLedger],
  ['release 1', copyOfReleased],
])(
  "on a ledger of %s, a dropped trigger is a finding, and a supervisor's own view or index is none",
  async (_, make) => {
    const file = await make()
    const run = (sql) => new Database(file).exec(sql).close()
    run('CREATE VIEW mine AS SELECT * FROM bets; CREATE INDEX my_index ON bets (net); ANALYZE; VACUUM')
    expect(auditFile(file).finding).toBeNull()
    run('DROP TRIGGER bets_no_update')
    expect(auditFile(file).finding).toEqual({ cause: 'schema', detail: 'trigger bets_no_update' })
  },
)

const FINAL_TABLES = [...RECORD_KINDS, 'rounds', 'entries', 'seats', 'bets', 'chain']

/** A migrated ledger with every kind of record. Its round in progress gets a late stake and is voided, so that every row is final. */
async function fullLedger() {
  const table = openTable(copyOfReleased())
  const misdeal = [{ type: 'void-round', reason: 'misdeal' }]
  await table.play([ante(1, 50), ...misdeal])

  // Release 1 has no deferred correction, which is one made while a later round is being dealt.
  await table.run('table.game', 'indian-poker')
  await table.key([{ type: 'deal' }])
  await table.unlock('Supervisor', '4821')
  await table.run('round.correct', { round: 15, version: 1, steps: [misdeal], reason: 'a marked card' })
  await table.play(misdeal)
  await table.run('table.dealer', 'Bem')
  await table.run('people.rename', { name: 'Bem', to: 'Benjamin' })
  await table.run('shift.count-closing', { shift: 3, count: [{ value: 100, count: 7 }] })
  const id = await table.run('practice.start', { name: 'Mika', plan: PLAN })
  await table.run('practice.act', {
    id,
    position: { rounds: 0, acts: 0 },
    act: { type: 'duty', duty: 'close' },
  })
  await table.run('practice.end', id)
  const plan = { name: 'A', minutes: 1, passMark: 1, level: 1, topics: { bonus: 1 } }
  const whose = { exam: await table.run('exam.set', { plan, names: ['Mika'] }), name: 'Mika' }
  await table.run('exam.start', whose)
  await table.run('exam.extra-time', { ...whose, minutes: 1 })
  await table.run('exam.close', whose.exam)
  await table.run('card.comment', { name: 'Mika', from: 0, until: 1, text: 'Good' })
  return table
}

test('no final record can be changed or removed', async () => {
  const { database } = (await fullLedger()).service.ledger
  const guarded = database.prepare("SELECT DISTINCT tbl_name FROM sqlite_schema WHERE type = 'trigger'")
  expect(guarded.pluck().all().sort()).toEqual(FINAL_TABLES.toSorted())
  for (const name of FINAL_TABLES) {
    const [{ name: column }] = database.pragma(`table_info(${name})`)
    for (const sql of [`UPDATE ${name} SET ${column} = ${column}`, `DELETE FROM ${name}`])
      expect(() => database.exec(sql), sql).toThrow('final records are never changed')
  }
})

test('a change to any one stored value of any final record is caught', { tags: ['long'] }, async () => {
  const table = await fullLedger()
  await table.service.close()
  tamper(table.path, 'PRAGMA journal_mode = DELETE')
  expect(auditFile(table.path).ok).toBe(true)

  const original = new Database(table.path, { readonly: true })
  onTestFinished(() => void original.close())
  const copy = scratch('copy.sqlite')
  const missed = []
  for (const name of FINAL_TABLES) {
    const columns = original.pragma(`table_info(${name})`)
    const row = original.prepare(`SELECT * FROM ${name}`).all().at(-1)
    expect(row, `a row of ${name} to change`).toBeDefined()
    const where = columns.filter(({ pk }) => pk).map((key) => `${key.name} = '${row[key.name]}'`)
    for (const { name: column, type } of columns) {
      const other = { INTEGER: `ifnull(${column}, 0) + 1000`, TEXT: `ifnull(${column}, '') || ' '` }[type]
      fs.copyFileSync(table.path, copy)
      tamper(copy, `UPDATE ${name} SET ${column} = ${other ?? 'zeroblob(32)'} WHERE ${where.join(' AND ')}`)
      if (auditFile(copy).ok) missed.push(`${name}.${column}`)
    }
  }
  expect(missed).toEqual([])
})

test('a forgery that is chained again fails a printed head, and a forged payout fails its replay', async () => {
  const table = openTable()
  await table.play(FLUSH_ROUND)
  const { head } = auditFile(table.path)
  const { ledger } = table.service
  function forge(sql) {
    tamper(table.path, `${sql}; ${unlinking(1)}`)
    seal(ledger, 'settlements', 1, readSettlementRecord(ledger, 1))
  }

  forge('UPDATE settlements SET at = at + 1')
  expect(auditFile(table.path).ok).toBe(true)
  expect(auditFile(table.path, { head }).finding).toMatchObject({ cause: 'head' })
  forge("UPDATE bets SET net = 0 WHERE seat = 1 AND bet = 'flop'")
  expect(auditFile(table.path).finding).toMatchObject({ cause: 'replay', round: 1 })
})

test('a note that ends in half an emoji does not fail the audit', async () => {
  const table = await threeRounds()
  await table.run('round.note', { round: 1, text: 'slow 🐢'.slice(0, -1) })
  expect(auditFile(table.path)).toMatchObject({ ok: true })
})

test('a round in progress that cannot be read is a finding', async () => {
  const table = await threeRounds()
  await table.key([ante(1, 5)])
  await table.service.close()
  tamper(table.path, "UPDATE entries SET step = 'nonsense' WHERE round_id = 4")
  expect(auditFile(table.path).finding).toMatchObject({ round: 4 })
})

test('a cut-off tail shows only against a head from before the cut', async () => {
  const table = await threeRounds()
  const earlier = auditFile(table.path).head
  await table.play(FLUSH_ROUND)
  await table.service.close()
  const { head } = auditFile(table.path)
  expect(on(table.path, ['audit', '--head', head]).status).toBe(0)

  tamper(table.path, removal(4) + unlinking(5))
  expect(on(table.path, ['audit', '--head', earlier]).status).toBe(0)
  expect(on(table.path, ['audit', '--head', head])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('cut off'),
  })
  expect(on(table.path, ['audit', '--head', 'nonsense']).status).toBe(2)
})

test('an audit is clean while a console deals, and never holds the table up', async () => {
  const table = await threeRounds()
  let auditing = true
  const audits = (async () => {
    const counts = []
    for (let times = 0; times < 3; times++) {
      const args = [BIN, 'audit', '--json', '--ledger', table.path]
      counts.push(JSON.parse((await promisify(execFile)(process.execPath, args)).stdout).rounds)
      expect(await table.run('ledger.audit')).toMatchObject({ ok: true })
    }
    return counts
  })().finally(() => (auditing = false))
  while (auditing) {
    await table.play(FLUSH_ROUND)
    await new Promise(setImmediate)
  }
  const [first, , last] = await audits
  expect(last).toBeGreaterThan(first)
})
