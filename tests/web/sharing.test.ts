import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import tls from 'node:tls'
import { describe, expect, onTestFinished, test } from 'vitest'
import { roundQuestion, solutionOf } from '#core/games/drills.ts'
import { HANDLERS } from '#service/handlers.ts'
import { INVITATION_MS } from '#service/school/invitations.ts'
import { Service } from '#service/service.ts'
import { DAY } from '#service/system/durations.ts'
import { BUILT } from '#service/system/paths.ts'
import { startServer } from '#web/loopback/server.ts'
import { parseListen } from '#web/shared/addresses.ts'
import { ownCertificate } from '#web/shared/certificate.ts'
import { startSharedServer } from '#web/shared/server.ts'
import { tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { ante, deal, FLUSH_ROUND } from '../support/holdem.ts'
import { act, card, join } from '../support/indian.ts'
import { connectDevice, connectHost, makeSchool, serveOnLoopback } from '../support/network.ts'
import { PLAN } from '../support/practice.ts'

const [TABLE, PIT, TRAINEE] = [
  { role: 'table', table: 2 },
  { role: 'pit' },
  { role: 'trainee', name: 'Mika' },
]

async function openSchool() {
  const [path, clock] = [scratch('ledger.sqlite'), { now: Date.now() }]
  const site = { screens: BUILT.screens, listen: '127.0.0.1' }
  const service = new Service(path, {
    clock: () => clock.now,
    listen: (...where) => startSharedServer(service, site, ...where),
  })
  const { address, close } = await startServer(service, BUILT.screens, 0)
  const school = await makeSchool(connectHost(address), 2)
  onTestFinished(() => (school.leave(), close(), service.close()))
  return { ...school, path, clock, service, address }
}

describe('who may call what', () => {
  const TRAINEES =
    /^(table\.(view|prefer)|camera\.set-?up|class\.(standard|home|progress)|drill\..*|practice\..*|exam\.(open|paper|start|answer)|answer\.read|test\.result)$/
  const HOSTS = /^(ledger\.(?!export)|devices\.share)/
  const DEALING =
    /^(table\.(?!view|prefer|dealer|pay-first|roster)|floor\.(call|ask)|camera\.keep-crops|test\.(question|answer))/
  const SCHOOLS =
    /^(card\.|period\.|exam\.(?!open|paper|start|answer)|school\.|devices\.|supervisor\.|activity\.|ledger\.|floor\.(view|watch|answer)|people\.(?!names)|table\.roster|class\.(edit|list|save|put-away|trainees|set-standard|export))/
  const MAY = {
    table: (name) => !SCHOOLS.test(name),
    pit: (name) => !HOSTS.test(name) && !DEALING.test(name),
    trainee: (name) => TRAINEES.test(name),
  }

  test.each([TABLE, PIT, TRAINEE])('every handler, as a $role', async (invitation) => {
    const device = await (await openSchool()).pair(invitation)
    const admitted = []
    // No handler takes this input, so one that admits the caller goes no further.
    for (const name of Object.keys(HANDLERS)) {
      const code = await device.refusal(name, [[{ no: 'such' }]])
      expect(['bad-request', 'access.not-here'], name).toContain(code)
      if (code === 'bad-request') admitted.push(name)
    }
    expect(admitted).toEqual(Object.keys(HANDLERS).filter(MAY[invitation.role]))
  })

  test('every handler and the stream, with no role, or with the loopback token', async () => {
    const { stranger, address, shared } = await openSchool()
    const [device, token] = [stranger(), new URL(address).pathname.slice(1, -1)]
    for (const name of Object.keys(HANDLERS)) expect(await device.refusal(name), name).toBe('access.unpaired')
    device.cookie = `__Host-tableside-${new URL(shared).port}=${token}`
    expect((await device.listen()).status).toBe(401)
    expect((await device.request('POST', `/${token}/call`, { name: 'table.view' })).status).toBe(404)
    expect((await device.request('GET', `/${token}/events`)).status).toBe(404)
  })

  test('each role’s stream has only what is its own', async () => {
    const { host, pair } = await openSchool()
    const devices = [await pair(TABLE), await pair(PIT), await pair(TRAINEE)]
    const [table, pit, trainee] = await Promise.all(devices.map((device) => device.listen()))
    await host.run('table.enter', [ante(1, 25)], { revision: (await host.run('table.view')).revision })
    await host.run('ledger.back-up')
    await devices[0].run('table.enter', [ante(3, 10)])
    await expect.poll(() => pit.events.flatMap(({ tables }) => tables)).toContain(2)
    await expect.poll(() => table.events.map((event) => event.table?.round.steps)).toEqual([[[ante(3, 10)]]])
    expect(pit.events.filter(({ type }) => type !== 'floor')).toEqual([])
    expect(trainee.events).toEqual([])
  })

  test('a table’s device changes no other table', async () => {
    const { host, pair } = await openSchool()
    const table = await pair(TABLE)
    await host.run('table.enter', FLUSH_ROUND, { revision: table.revision })
    await host.run('table.confirm')
    await table.sign()
    expect(await table.refusal('table.enter', [ante(1, 25)], { table: 1 })).toBe('access.other-table')
    const mispay = { round: 1, seat: 1, bet: 'ante', paid: 0, madeGood: true }
    expect(await table.refusal('round.mispay', mispay)).toBe('access.other-table')
    expect(await table.refusal('shift.close', { shift: 1, count: null })).toBe('books.no-shift')
  })

  test('a trainee has their own record, and sees nothing of the table', async () => {
    const { host, pair } = await openSchool()
    const [mika, ren] = [await pair(TRAINEE), await pair({ role: 'trainee', name: 'Ren' })]
    await host.run('table.name-seat', { seat: 1, name: 'Ren' })
    await host.run('table.enter', FLUSH_ROUND)
    const id = await ren.run('practice.start', { name: 'Ren', plan: PLAN })
    const { recipe } = await ren.run('drill.next', { name: 'Ren', drill: 'who-wins', level: 1, seed: 1 })
    const others = [
      ['practice.start', { name: 'Ren', plan: PLAN }],
      ['drill.answer', { name: 'ren', recipe, answers: {}, ms: 1 }],
      ...['exam.paper', 'exam.start'].map((name) => [name, { exam: 1, name: 'Ren' }]),
      ['practice.pause', { id, paused: true }],
      ...['practice.view', 'practice.end', 'practice.summary'].map((name) => [name, id]),
      ...['class.home', 'class.progress'].map((name) => [name, 'Ren']),
    ]
    for (const [name, input] of others) expect(await mika.refusal(name, input), name).toBe('access.not-yours')
    const reply = await mika.send('practice.start', { name: 'Mika', plan: PLAN })
    expect(reply.ok).toBe(true)
    expect(JSON.stringify(reply)).not.toMatch(/Ren|Sato|Kh/)
  })

  test('the language is each device’s own', async () => {
    const { host, pair } = await openSchool()
    const [one, other] = [await pair(TABLE), await pair(TABLE)]
    await one.run('table.prefer', { language: 'ja' })
    const languages = [one, other, host].map(async (each) => (await each.run('table.view')).setup.language)
    expect(await Promise.all(languages)).toEqual(['ja', null, null])
  })
})

describe('pairing', () => {
  test('a code is used once and runs out, and its secret is stored hashed', async () => {
    const { invite, stranger, clock, path } = await openSchool()
    const [code, late, device] = [await invite(PIT), await invite(PIT), stranger()]
    const typed = code.toLowerCase().replace(/.{4}/, '$&-')
    const { headers, text } = await device.request('POST', '/pair', { code: typed })
    const [, secret] = /=([\w-]{43});/.exec(headers['set-cookie'][0])
    for (const flag of ['HttpOnly', 'Secure', 'SameSite=Strict'])
      expect(headers['set-cookie'][0]).toContain(flag)
    for (const kept of [text, fs.readFileSync(path), fs.readFileSync(`${path}-wal`)])
      expect(kept.includes(secret) || kept.includes(code)).toBe(false)
    expect((await stranger().pair(code)).refusal.code).toBe('pairing.wrong-code')
    clock.now += INVITATION_MS
    expect((await stranger().pair(late)).refusal.code).toBe('pairing.wrong-code')
  })

  test('a class code admits many, each under a name that has no device yet', async () => {
    const { invite, stranger, host } = await openSchool()
    const code = await invite({ role: 'trainee', name: null })
    const codes = []
    for (const name of [undefined, 'Aoi', 'Ben', 'aoi'])
      codes.push((await stranger().pair(code, name)).refusal?.code)
    expect(codes).toEqual(['pairing.name-needed', undefined, undefined, 'pairing.name-taken'])
    expect((await host.run('table.view')).setup.roster).toEqual(['Aoi', 'Ben'])
  })

  test('guessing a code is slowed', async () => {
    const { invite, stranger, clock } = await openSchool()
    const [code, device] = [await invite(PIT), stranger()]
    for (const guess of ['A', 'B', 'C']) await device.pair(guess)
    expect((await device.pair(code)).refusal.code).toBe('pairing.wait')
    clock.now += 10_000
    expect((await device.pair(code)).ok).toBe(true)
  })

  test('revoking ends the stream and the calls at once, and a restore brings no device back', async () => {
    const { host, pair } = await openSchool()
    const table = await pair(TABLE)
    const stream = await table.listen()
    const { name } = await host
      .run('ledger.back-up')
      .then(() => host.run('ledger.about'))
      .then(({ backups }) => backups[0])
    const [{ id, awaySince }] = (await host.run('devices.list')).devices
    expect(awaySince).toBeNull()
    expect(await host.refusal('supervisor.remove', 'Sato')).toBe('sharing.last-supervisor')
    await host.run('devices.revoke', id)
    await stream.ended
    expect(stream.events.at(-1)).toEqual({ type: 'unpaired' })
    expect(await table.refusal('table.view')).toBe('access.unpaired')
    await host.run('ledger.restore', { backup: name })
    expect(await table.refusal('table.view')).toBe('access.unpaired')
  })

  test('a signature holds on one device, and wrong PINs hold up only that one', async () => {
    const { host, pair } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    for (let tries = 0; tries < 3; tries++) await table.sign('0000')
    expect((await table.sign()).refusal.code).toBe('access.wait')
    for (const each of [pit, host]) expect((await each.sign()).value.lasts).toBeGreaterThan(0)
    for (const { unlock } of [pit, host])
      expect(await table.refusal('table.enter-approved', [ante(1, 9000)], { unlock })).toBe('access.needed')
  })

  test('sizes, rates and other pages are turned away', async () => {
    const device = await (await openSchool()).pair(TABLE)
    expect((await device.request('POST', '/call', 'x'.repeat(2 ** 20))).status).toBe(413)
    expect((await device.request('POST', '/pair', 'x'.repeat(2000))).status).toBe(413)
    expect((await device.request('POST', '/alive', null, { origin: 'https://other.example' })).status).toBe(
      403,
    )
    const upload = { ticket: crypto.randomUUID(), offset: 2 ** 25, base64: '' }
    expect(await device.refusal('file.write', upload)).toBe('bad-request')
    const replies = await Promise.all(Array.from({ length: 1000 }, () => device.request('POST', '/alive')))
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([204, 429]))
  })
})

describe('the floor', () => {
  const glanceAt = async (pit) => (await pit.run('floor.view')).tables[1]

  test('shows a table’s step, result and call, and when its device has gone', async () => {
    const { pair, clock } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    await table.run('table.enter', FLUSH_ROUND)
    clock.now += 120_000
    await table.run('table.confirm')
    await table.run('table.enter', FLUSH_ROUND.slice(0, 9))
    await table.run('floor.call', true)
    const { summons, ...seen } = await glanceAt(pit)
    expect(seen).toMatchObject({
      glance: { seats: [1, 2], board: ['Kh', '8h', '3h'], phase: 'turn', seat: 2 },
      shift: { rounds: 1, roundsAnHour: 30, mispays: 0, houseNet: '-9500' },
      awaySince: null,
    })
    await pit.run('floor.answer', { id: summons.id, sign: true }, { table: 2 })
    clock.now += 5000
    expect(await glanceAt(pit)).toMatchObject({ summons: null, awaySince: clock.now - 5000 })
  })

  test('a request is signed or refused there, once, and lapses if the table moves on', async () => {
    const { pair, host } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    const answer = (id, sign) => pit.refusal('floor.answer', { id, sign }, { table: 2 })
    const steps = async () => (await table.run('table.view')).round.steps.flat()
    expect(await table.refusal('floor.ask', [ante(1, 25)])).toBe('books.no-change')
    let id = await table.run('floor.ask', [ante(1, 9000)])
    expect((await glanceAt(pit)).summons.asks.why.code).toBe('out-of-limit')
    expect(await answer(id, true)).toBe('access.needed')
    await pit.sign()
    await answer(id, false)
    expect([await answer(id, true), await steps()]).toEqual(['school.answered', []])

    id = await table.run('floor.ask', [ante(1, 9000)])
    await table.run('table.enter', [ante(2, 10)])
    expect(await answer(id, true)).toBe('school.answered')

    id = await table.run('floor.ask', [ante(1, 9000)])
    expect([await answer(id, true), await answer(id, true)]).toEqual([undefined, 'school.answered'])
    expect(await steps()).toEqual([ante(2, 10), ante(1, 9000)])
    expect((await host.run('activity.page'))[0]).toMatchObject({
      kind: 'approved-entry',
      by: 'Sato',
      table: 2,
    })
    expect(await table.refusal('table.enter-approved', [ante(3, 9000)])).toBe('access.needed')
  })

  test('Indian Poker’s cards and a tested trainee’s answers stay hidden', async () => {
    const { pair } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    const seen = async () =>
      JSON.stringify(
        await Promise.all(
          ['floor.view', 'floor.watch', 'table.view'].map((name) => pit.run(name, null, { table: 2 })),
        ),
      )
    await table.run('table.game', 'indian-poker')
    for (const fact of [join(1), join(2), deal, act(1, 'check'), act(2, 'check'), card(1, 'As')])
      await table.run('table.enter', [fact])
    expect(await seen()).not.toContain('"As"')
    await table.run('table.enter', [card(2, '2d')])
    expect(await seen()).toContain('"As"')
    await table.run('table.confirm')

    await table.sign()
    await table.run('test.start', {
      name: 'Ren',
      plan: { kind: 'table', length: 2, minutes: 9, passMark: 1, level: 1, seed: 1 },
    })
    await table.run('table.enter', FLUSH_ROUND)
    await table.run('table.keep-calls', { answers: { 'main 1': ['31337'] }, ms: 1 })
    expect(JSON.stringify(await table.run('table.view'))).toContain('31337')
    expect(await seen()).not.toContain('31337')
  })
})

describe('the certificate', () => {
  test('is as Apple and Chrome require, and is kept until it is nearly out or the address changes', async () => {
    const [file, now] = [scratch('host.pem'), Date.now()]
    const { parsed } = await ownCertificate(file, ['192.168.1.20'], now)
    expect(parsed.subjectAltName).toBe('IP Address:192.168.1.20')
    expect([parsed.keyUsage, parsed.ca]).toEqual([['1.3.6.1.5.5.7.3.1'], false])
    expect(parsed.publicKey.asymmetricKeyDetails.namedCurve).toBe('prime256v1')
    const ecdsaWithSha256 = Buffer.from('2a8648ce3d040302', 'hex')
    expect(parsed.raw.includes(ecdsaWithSha256)).toBe(true)
    expect(Date.parse(parsed.validTo) - Date.parse(parsed.validFrom)).toBeLessThanOrEqual(825 * DAY)
    if (process.platform !== 'win32') expect(fs.statSync(file).mode & 0o077).toBe(0)
    const serial = async (...args) => (await ownCertificate(file, ...args)).parsed.fingerprint256
    expect(await serial(['192.168.1.20', '10.0.0.1'], now + 700 * DAY)).toBe(parsed.fingerprint256)
    const renewed = await serial(['192.168.1.20'], now + 800 * DAY)
    expect(
      new Set([parsed.fingerprint256, renewed, await serial(['192.168.1.21'], now + 800 * DAY)]).size,
    ).toBe(3)
  })

  test('serve --share needs a supervisor, takes the school’s own, and keeps its port', async () => {
    const [ledger, pem] = [scratch('ledger.sqlite'), scratch('school.pem')]
    const share = ['serve', '--ledger', ledger, '--share', '--listen', '127.0.0.1']
    expect(tableside(share)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs a supervisor'),
    })
    const first = await serveOnLoopback(ledger)
    const { shared, host } = await makeSchool(connectHost(first.address), 1)
    await host.run('devices.share', false)
    await first.stop()

    expect(tableside([...share, '--cert', pem]).stderr).toContain('go together')
    expect(tableside([...share, '--cert', ledger, '--key', ledger]).stderr).toContain('not a matching pair')
    const { cert } = await ownCertificate(pem, ['127.0.0.1'], Date.now())
    const second = await serveOnLoopback(ledger, '--share', '--json', '--cert', pem, '--key', pem)
    onTestFinished(() => second.stop())
    expect(JSON.parse(second.address).shared).toBe(shared)
    const socket = tls.connect({ host: '127.0.0.1', port: Number(new URL(shared).port), ca: cert })
    await once(socket, 'secureConnect')
    expect(socket.getPeerX509Certificate().fingerprint256).toBe(new X509Certificate(cert).fingerprint256)
    socket.destroy()
    const device = connectDevice(shared, { ca: cert })
    expect((await device.request('GET', '/')).text).toContain('<title>Tableside')
    device.cut()
  })
})

test.each([
  ['10.0.0.5', '10.0.0.5', undefined],
  ['10.0.0.5:8443', '10.0.0.5', 8443],
  [':8443', '0.0.0.0', 8443],
  ['::1', '::1', undefined],
  ['[::1]:8443', '::1', 8443],
])('--listen %s', (text, host, port) => expect(parseListen(text)).toEqual({ host, port }))

describe('what one device may not do to another', () => {
  const TEST = { length: 2, minutes: 10, passMark: 80, level: 2, seed: 4242 }
  const SITTING = { game: 'holdem-bonus', realCards: false, seats: 3, faults: 4 }
  const SWEEP = { position: { rounds: 0, acts: 0 }, act: { type: 'duty', duty: 'sweep' } }

  test('a test keeps its seed, its sitting and its answers from every other device until it ends', async () => {
    const { host, pair } = await openSchool()
    const [table, pit, trainee] = [await pair(TABLE), await pair(PIT), await pair(TRAINEE)]
    await host.run('test.start', { name: 'Mika', plan: { ...TEST, kind: 'practice', table: SITTING } })
    const id = (await host.run('table.view')).test.practice
    for (const device of [table, pit, trainee]) {
      expect((await device.run('test.result', 1)).plan.seed).toBe(0)
      expect(await device.refusal('practice.act', { id, ...SWEEP })).toBe('access.other-table')
    }
    await host.run('test.start', { name: 'Mika', plan: { ...TEST, kind: 'table' } })
    for (const fact of FLUSH_ROUND) await host.run('table.enter', [fact])
    const { round, settings } = await host.run('table.view')
    await host.run('table.answer', { answers: solutionOf(roundQuestion(round, settings.chips)), ms: 5 })
    await host.run('table.confirm')
    for (const device of [table, pit]) {
      expect(await device.refusal('answer.read', 1)).toBe('training.nothing-asked')
      expect((await device.run('round.detail', 1)).answer).toBeNull()
    }
    await host.run('test.stop')
    expect((await pit.run('round.detail', 1)).answer.right).toBe(true)
  })

  test('an exam at the practice table says that a step is out of order, and not which is right', async () => {
    const { host, pair } = await openSchool()
    const trainee = await pair(TRAINEE)
    const plan = {
      name: 'A',
      minutes: 9,
      passMark: 80,
      level: 1,
      topics: {},
      sitting: { ...SITTING, rounds: 1 },
    }
    const whose = { exam: await host.run('exam.set', { plan, names: ['Mika'] }), name: 'Mika' }
    await trainee.run('exam.start', whose)
    const id = (await trainee.run('exam.paper', whose)).practice
    await trainee.run('practice.act', { id, ...SWEEP })
    expect((await trainee.run('practice.view', id)).dealing).toMatchObject({
      verdicts: [],
      hint: null,
      outOfOrder: true,
    })
  })

  test('the floor is shown all that its signature would cover', async () => {
    const { host, pair } = await openSchool()
    const [table, pit] = [await pair(TABLE), await pair(PIT)]
    const seen = await host.run('settings.read', null, { table: 2 })
    await host.run('settings.save', { seen, settings: { ...seen, approvalAbove: 100 } }, { table: 2 })
    await table.run('table.view')
    for (const fact of FLUSH_ROUND) await table.run('table.enter', [fact])
    await table.run('table.start-mispay', {
      seat: FLUSH_ROUND[0].seat,
      bet: 'ante',
      paid: 900000,
      madeGood: false,
    })
    await table.run('floor.ask', null)
    const { why, also } = (await pit.run('floor.view')).tables[1].summons.asks
    expect([why, ...also].map(({ code }) => code)).toEqual(['needs-approval.payout', 'needs-approval.mispay'])
  })

  test('a retired table opens no shift and starts no test', async () => {
    const { host } = await openSchool()
    await host.run('school.retire-table', true, { table: 2 })
    const calls = {
      'shift.move-chips': { kind: 'buy-in', amount: 10000, player: null },
      'shift.count-opening': [{ value: 500, count: 1 }],
      'test.start': { name: 'Mika', plan: { ...TEST, kind: 'table' } },
    }
    for (const call of Object.entries(calls))
      expect(await host.refusal(...call, { table: 2 })).toBe('school.retired')
  })

  test('nothing pairs once the last supervisor has gone', async () => {
    const { host, invite, service } = await openSchool()
    const code = await invite(TABLE)
    await host.run('supervisor.remove', 'Sato')
    expect((await service.pair({ code }, '127.0.0.1')).refusal.code).toBe('sharing.no-supervisor')
  })
})

test('sharing resumes on the address that it was given, and not on all', async () => {
  const { service, path } = await openSchool()
  await service.close()
  let resumed
  const again = new Service(path, {
    listen: (port, file, earlier) => {
      resumed = earlier
      // Were it forgotten, this test would still listen on loopback only.
      return startSharedServer(again, { screens: BUILT.screens }, port, file, { listen: '127.0.0.1' })
    },
  })
  onTestFinished(() => again.close())
  await again.sharing.resume()
  expect(resumed).toEqual({ listen: '127.0.0.1' })
})
