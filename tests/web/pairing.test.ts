import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { INVITATION_MS } from '#service/school/invitations.ts'
import { ante } from '../support/holdem.ts'
import { openSchool, PIT, TABLE } from '../support/school.ts'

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
