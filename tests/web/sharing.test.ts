import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import tls from 'node:tls'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Service } from '#service/service.ts'
import { DAY } from '#service/system/durations.ts'
import { BUILT } from '#service/system/paths.ts'
import { parseListen } from '#web/shared/addresses.ts'
import { ownCertificate } from '#web/shared/certificate.ts'
import { startSharedServer } from '#web/shared/server.ts'
import { tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { connectDevice, connectHost, makeSchool, serveOnLoopback } from '../support/network.ts'
import { openSchool } from '../support/school.ts'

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
