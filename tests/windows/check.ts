// `npm run check:windows`: the built command on a Windows Node, as a school would use it. Each test builds on the last.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { after, before, test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { fixture, jsonLines } from '../support/cli.ts'
import { ante, FLUSH_ROUND } from '../support/holdem.ts'
import { ask, FOLDER, install, json, run, serve, TEMP, tried, uninstall } from './school.ts'

assert.equal(process.platform, 'win32', 'This check is for a Windows Node')
before(install)
after(uninstall)

const DATA = path.join(FOLDER, 'Local/tableside/Data')
const LEDGER = path.join(DATA, 'ledger.sqlite')
const SAMPLE = ['--ledger', '見本 台帳.sqlite']
const COPY = '四月の 控え.sqlite'

const roundsIn = async (...ledger) => (await json(['audit', ...ledger])).rounds

/** As a virus scanner or a SQL browser does. Until it is closed, Windows lets nobody move the file. */
const hold = (file) => new Database(file, { readonly: true })

async function deal(call) {
  for (const fact of FLUSH_ROUND) await call('table.enter', [fact])
  await call('table.confirm')
}

test('settle, verify and odds give the known results, from a file or a pipe', async () => {
  const round = JSON.stringify({
    id: '一番',
    game: 'holdem-bonus',
    seats: [{ seat: 1, ante: 10, flop: 'fold' }],
  })
  fs.writeFileSync('一 番.json', `\uFEFF${round}`, 'utf16le')
  assert.partialDeepStrictEqual(await json(['settle', '一 番.json']), { id: '一番', houseNet: 10 })
  const japanese = await run(['settle', '-'], { input: round, env: { LC_ALL: 'ja_JP.UTF-8' } })
  assert.match(japanese.stdout, /ラウンド ?一番/)

  fs.copyFileSync(fixture('sheet.csv'), '配当 表.csv')
  await run(['verify', '配当 表.csv', '--json', '--output', '結 果.json'], { status: 1 })
  assert.partialDeepStrictEqual(JSON.parse(fs.readFileSync('結 果.json', 'utf8')), { checked: 9, wrong: 2 })
  assert.match((await run(['odds'])).stdout, /5\.5935%/)
})

test('read names the cards in a picture', async () => {
  fs.copyFileSync(fixture('decks/regular.jpg'), 'デッキ 写真.jpg')
  assert.partialDeepStrictEqual(await json(['read', 'デッキ 写真.jpg']), {
    cards: [{ card: 'Ah', sure: true }],
  })
})

test('demo, export, salvage and import carry the same rounds between two ledgers', async () => {
  await run(['demo', '--rounds', '20', ...SAMPLE])
  await run(['export', '--output', '全 記録.jsonl', ...SAMPLE])
  const exported = fs.readFileSync('全 記録.jsonl', 'utf8')
  assert.equal(jsonLines(exported).length, 20)
  await run(['salvage', '無事な 記録.jsonl', ...SAMPLE])
  assert.equal(fs.readFileSync('無事な 記録.jsonl', 'utf8'), exported)
  const other = ['--ledger', '別の 台帳/台帳.sqlite']
  assert.partialDeepStrictEqual(await json(['import', '全 記録.jsonl', ...other]), { added: 20, known: 0 })
  assert.equal((await run(['export', ...other])).stdout, exported)
})

test('serve deals, imports and restores in the user’s own folder, and the commands work beside it', async (t) => {
  const { address, call, unlock, errors } = await serve(t, ['serve'])
  assert.match(await ask(address), /<div id="app"/)
  await call('access.unlock', { key: unlock, name: '佐藤', pin: '' })
  await call('supervisor.set', { name: '佐藤', pin: '2468' })
  await call('access.unlock', { key: unlock, name: '佐藤', pin: '2468' })
  await call('table.name-seat', { seat: 1, name: 'さくら' })
  await deal(call)

  await run(['backup', COPY])
  await run(['export', '--format', 'csv', '--output', '配当 表.csv'])
  assert.match(fs.readFileSync('配当 表.csv', 'utf8'), /^\uFEFFround,[^]*,125,.*さくら/)
  assert.match((await run(['import', '全 記録.jsonl'], { status: 2 })).stderr, /Close it first/)

  await call('ledger.back-up')
  const { path: ledger, backups } = await call('ledger.about')
  assert.equal(ledger, LEDGER)

  const ticket = crypto.randomUUID()
  await call('file.write', { ticket, offset: 0, base64: fs.readFileSync('全 記録.jsonl', 'base64') })
  assert.partialDeepStrictEqual(await call('ledger.import', ticket), { added: 20 })
  await call('file.discard', ticket)
  assert.deepEqual(fs.globSync(`**/${ticket}`, { cwd: TEMP }), [])
  await deal(call)
  assert.partialDeepStrictEqual(await call('ledger.audit'), { ok: true, rounds: 22 })

  await call('ledger.restore', { backup: backups.find(({ kind }) => kind === 'manual').name })
  await deal(call)
  assert.partialDeepStrictEqual(await call('ledger.audit'), { ok: true, rounds: 2 })
  await call('table.enter', [ante(3, 15)])
  const about = await call('ledger.about')
  assert.partialDeepStrictEqual(about, { flaw: null, loss: null, backupProblem: null })
  assert.deepEqual(
    about.backups.filter(({ kind }) => kind === 'rescued'),
    [],
  )
  assert.match(errors(), /^Open this address[^\n]*\n$/)
})

test('after that console was killed, plain tableside falls back to serve, in the same round', async (t) => {
  const { call, errors } = await serve(t, [], { ELECTRON_OVERRIDE_DIST_PATH: path.join(FOLDER, 'nowhere') })
  assert.partialDeepStrictEqual((await call('table.view')).round, { number: 3, steps: [[ante(3, 15)]] })
  assert.match(errors(), /The desktop console cannot run \(Electron did not start: .*ENOENT/)
})

test('reset-pin finds a supervisor by a Japanese name', async () => {
  assert.match((await run(['reset-pin', '佐藤'])).stdout, /The new PIN of 佐藤 is \d+/)
})

test('a restore that meets a file in use says so, and changes nothing', async () => {
  const held = hold(LEDGER)
  const { stderr } = await run(['restore', COPY], { status: 2 }).finally(() => held.close())
  assert.match(stderr, /ledger\.sqlite cannot be written \(another program has it open\)/)
  assert.equal(await roundsIn(), 2)
})

test('a restore waits for a file that is in use only for a moment', async () => {
  const held = hold('見本 台帳.sqlite')
  const restoring = run(['restore', COPY, ...SAMPLE])
  const ended = restoring.then(() => true)
  const staged = () => fs.existsSync('見本 台帳.sqlite.restoring')
  while (!staged() && !(await Promise.race([ended, setTimeout(10)])));
  await setTimeout(1000)
  assert(staged(), 'The restore did not wait')
  held.close()
  await restoring
  assert.equal(await roundsIn(...SAMPLE), 1)
})

test('restore puts a copy back and keeps what it replaced, and backup replaces its earlier copy', async () => {
  const { rounds, kept } = await json(['restore', COPY])
  assert.deepEqual([rounds, await roundsIn(), await roundsIn('--ledger', kept)], [1, 1, 2])
  await run(['import', '一 番.json'])
  await run(['backup', COPY])
  await run(['backup', COPY, ...SAMPLE], { status: 2 })
  assert.equal(await roundsIn('--ledger', COPY), 2)
})

test('a file that is copied over the open ledger is noticed', async (t) => {
  const { call } = await serve(t, ['serve', ...SAMPLE])
  await deal(call)
  fs.writeFileSync('見本 台帳.sqlite', fs.readFileSync(COPY))
  await assert.rejects(deal(call), /ledger\.disturbed/)
})

test('no half-made file is left', () => {
  assert.deepEqual(fs.globSync('**/*.{partial,restoring}*'), [])
})

test('that was every command', async () => {
  const commands = (await run(['--help'])).stdout.split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm)
  assert.deepEqual(
    commands.filter((name) => !tried.has(name)),
    ['help'],
  )
})
