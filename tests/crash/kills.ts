import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { Random } from '#core/base/random.ts'
import { removeFolder } from '#db/disk.ts'
import { Ledger } from '#db/ledger.ts'
import { latestRevision } from '#db/revisions.ts'
import { readRound } from '#db/rounds.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { backupFolder, listBackups } from '#service/ledger/backup-folder.ts'
import { isSound } from '#service/ledger/soundness.ts'
import { homeIn } from '../../scripts/private-home.ts'

const WRITER = path.join(import.meta.dirname, 'writer.ts')
/** Each kill is followed by a whole audit, so a long run moves on to a new ledger now and then. */
const KILLS_A_LEDGER = 25

/** Settlements whose rows do not add up, or that were booked without the rest of their transaction. */
const PARTIAL = `SELECT round_id FROM settlements AS s WHERE
  (SELECT count(*) FROM seats WHERE (round_id, version) = (s.round_id, s.version)) <> 2
  OR (SELECT count(*) FROM bets WHERE (round_id, version) = (s.round_id, s.version)) <> 6
  OR (SELECT -sum(net) FROM bets WHERE (round_id, version) = (s.round_id, s.version)) <> house_net
  OR (version > 1) <> (id IN (SELECT id FROM corrections))
  OR round_id IS (SELECT round_id FROM table_state)`

/** Kills a dealing console again and again, and throws at the first thing lost or half written. */
export async function killRepeatedly(folder, kills, seed, onKill = (done) => done) {
  const random = new Random(seed)
  const totals = { kills: 0, acknowledged: 0, whileOpening: 0, savedUnacknowledged: 0 }
  let acknowledged = []
  for (; totals.kills < kills; onKill(++totals.kills)) {
    const file = path.join(folder, 'books', 'ledger.sqlite')
    const isNew = totals.kills % KILLS_A_LEDGER === 0
    if (isNew) {
      removeFolder(path.dirname(file))
      acknowledged = []
    }
    // Some kills fall while the ledger is being made, or recovered from the kill before.
    const early = isNew || random.chance(0.1)
    const heard = await dealUntilKilled(folder, file, early ? 0 : 1, random.below(early ? 25 : 80))
    acknowledged.push(...heard)
    totals.acknowledged += heard.length
    if (heard.length === 0) totals.whileOpening++
    if (acknowledged.length === 0) continue
    const unheard = check(file, acknowledged)
    if (heard.length > 0) {
      assert.ok(unheard <= 1, 'only the command in flight may be saved without an answer')
      totals.savedUnacknowledged += unheard
    }
  }
  return totals
}

async function dealUntilKilled(folder, file, answers, delay) {
  const temporary = path.join(folder, 'temporary')
  fs.mkdirSync(temporary, { recursive: true })
  const child = spawn(process.execPath, [WRITER, file], {
    // A killed console cannot clear its temporary folder away.
    env: {
      ...process.env,
      ...homeIn(folder),
      TMPDIR: temporary,
      TEMP: temporary,
      NODE_COMPILE_CACHE: path.join(folder, 'cache'),
    },
  })
  const lines = []
  let errors = ''
  child.stderr.on('data', (data) => (errors += data))
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) === answers + 1) setTimeout(() => child.kill('SIGKILL'), delay)
  })
  const [, signal] = await once(child, 'close')
  assert.equal(signal, 'SIGKILL', `the writer ended by itself: ${errors}`)
  return lines.slice(1).map((line) => JSON.parse(line))
}

/** Returns how many commands were saved after the last one that was acknowledged. */
function check(file, acknowledged) {
  assert.equal(auditFile(file).finding, null)
  const [backup] = listBackups(file)
  if (backup) assert.ok(isSound(path.join(backupFolder(file), backup.name)), 'a backup is half written')
  return Ledger.reading(file, (ledger) => {
    for (const { round, sequence, step, version } of acknowledged) {
      if (step) assert.deepEqual(readRound(ledger, round)?.entries[sequence]?.step, step)
      const settled = 'SELECT 1 FROM settlements WHERE round_id = ? AND version = ?'
      if (version) assert.ok(ledger.get(settled, round, version), `round ${round} lost its settlement`)
    }
    assert.deepEqual(ledger.all(PARTIAL), [])
    const unheard = latestRevision(ledger) - acknowledged.at(-1).revision
    assert.ok(unheard >= 0, 'an acknowledged command is missing')
    return unheard
  })
}
