import http from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { startServing, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'

async function serving(args = ['serve'], env = {}) {
  const ledger = scratch('ledger.sqlite')
  const server = await startServing([...args, '--ledger', ledger], env)
  onTestFinished(() => server.stop())
  return { ...server, ledger }
}

function statusOf(url, { headers = {}, body = '{"name":"table.view"}', method = 'POST' } = {}) {
  return new Promise((resolve, reject) => {
    http
      .request(url, { method, headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(method === 'POST' ? body : undefined)
  })
}

test('it answers only its own address, token, origin and sizes', async () => {
  const { address } = await serving()
  const { origin, port } = new URL(address)
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/)
  expect(await statusOf(`${address}call`, { headers: { Origin: origin } })).toBe(200)
  expect(await statusOf(`${origin}/${'0'.repeat(32)}/call`)).toBe(403)
  for (const path of ['events', 'index.html'])
    expect(await statusOf(`${origin}/${'0'.repeat(32)}/${path}`, { method: 'GET' })).toBe(403)
  expect(await statusOf(`${origin}/`, { method: 'GET' })).toBe(403)
  expect(await statusOf(`${address}call`, { headers: { Host: `rebound.example:${port}` } })).toBe(403)
  for (const other of ['http://other.example', 'http://127.0.0.1:1', `${origin}0`, 'null'])
    expect(await statusOf(`${address}call`, { headers: { Origin: other } }), other).toBe(403)
  expect(await statusOf(`${address}call`, { headers: { 'Content-Length': 2_000_000 }, body: ' ' })).toBe(413)
  expect(await statusOf(`${address}..%2Fmain%2Fcli.js`, { method: 'GET' })).toBe(404)
  expect((await fetch(address)).headers.get('content-security-policy')).toContain("default-src 'none'")
})

test('a second console on the ledger, or on the port, is refused', async () => {
  const { address, ledger } = await serving()
  expect(tableside(['serve', '--ledger', ledger])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Another Tableside console'),
  })
  const samePort = tableside(['serve', '--ledger', scratch('other.sqlite'), '--port', new URL(address).port])
  expect(samePort).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be used') })
})

test.runIf(process.platform === 'linux')(
  'with no display, plain "tableside" says so and serves',
  async () => {
    const { address, errors } = await serving([], { DISPLAY: '', WAYLAND_DISPLAY: '' })
    expect(await statusOf(`${address}call`)).toBe(200)
    expect(errors()).toContain('(there is no display)')
  },
)
