import { describe, expect, test } from 'vitest'
import { roundQuestion, solutionOf } from '#core/games/drills.ts'
import { HANDLERS } from '#service/handlers.ts'
import { ante, FLUSH_ROUND } from '../support/holdem.ts'
import { PLAN } from '../support/practice.ts'
import { openSchool, PIT, TABLE, TRAINEE } from '../support/school.ts'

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
