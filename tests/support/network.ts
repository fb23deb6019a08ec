import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http2 from 'node:http2'
import { createInterface } from 'node:readline'
import { unwrap } from '#core/base/refusal.ts'
import { startServing } from './cli.ts'

export const [SUPERVISOR, PIN] = ['Sato', '4711']

/** A device on the shared address: one HTTP/2 connection, made again when it breaks, and a cookie. */
export function connectDevice(address, options = { rejectUnauthorized: false }) {
  let session
  const device = { cookie: undefined, unlock: undefined, revision: undefined }

  function open(method, path, body?, headers = {}) {
    if (!session || session.closed || session.destroyed)
      session = http2.connect(address, options).on('error', () => undefined)
    const text = JSON.stringify(body) ?? ''
    const stream = session.request({
      ...{ ':method': method, ':path': path, 'content-length': Buffer.byteLength(text), ...headers },
      ...(device.cookie && { cookie: device.cookie }),
    })
    const head = new Promise((resolve, reject) =>
      stream
        .on('response', resolve)
        .on('error', reject)
        .on('close', () => reject(new Error('cut off'))),
    )
    if (method === 'POST') stream.end(text)
    return { stream, head }
  }

  async function request(...args) {
    const { stream, head } = open(...args)
    const headers = await head
    return { status: headers[':status'], headers, text: Buffer.concat(await stream.toArray()).toString() }
  }

  async function post(message) {
    const reply = JSON.parse((await request('POST', '/call', message)).text)
    device.revision = reply.table?.revision ?? reply.value?.revision ?? device.revision
    return reply
  }

  return Object.assign(device, callsThrough(post, device), {
    request,
    post,
    async pair(code, name?) {
      const { headers, text } = await request('POST', '/pair', { code, name })
      device.cookie = headers['set-cookie']?.[0].split(';')[0] ?? device.cookie
      return JSON.parse(text)
    },
    async listen(hear?) {
      const { stream, head } = open('GET', '/events')
      const [events, status] = [[], (await head)[':status']]
      const lines = createInterface(stream).on('error', () => undefined)
      lines.on(
        'line',
        (line) => line.startsWith('data:') && (hear ?? events.push.bind(events))(JSON.parse(line.slice(5))),
      )
      return { status, events, ended: once(lines, 'close').catch(() => undefined) }
    },
    cut: () => session?.destroy(),
  })
}

function callsThrough(post, caller) {
  const send = (name, input = null, extra = {}) =>
    post({ name, input, id: randomUUID(), revision: caller.revision, unlock: caller.unlock, ...extra })
  return {
    send,
    run: async (...args) => unwrap(await send(...args)),
    refusal: async (...args) => (await send(...args)).refusal?.code,
    sign: (pin = PIN) =>
      send('access.unlock', { key: (caller.unlock = randomUUID()), name: SUPERVISOR, pin }),
  }
}

/** A program on the host's own address. */
export function connectHost(address) {
  const host = { unlock: undefined, revision: undefined }
  async function post(message) {
    const reply = await (
      await fetch(`${address}call`, { method: 'POST', body: JSON.stringify(message) })
    ).json()
    host.revision = reply.table?.revision ?? host.revision
    return reply
  }
  return Object.assign(host, callsThrough(post, host))
}

/** Gives a host a supervisor and that many tables, and shares it. Returns a way to pair devices. */
export async function makeSchool(host, tables) {
  await host.sign('')
  await host.run('supervisor.set', { name: SUPERVISOR, pin: PIN })
  await host.sign()
  for (let table = 2; table <= tables; table++) await host.run('school.add-table', '')
  await host.run('devices.share', true)
  const [shared] = (await host.run('devices.list')).shared.addresses
  const devices = []
  const invite = async (invitation) => (await host.run('devices.invite', invitation)).code
  function stranger() {
    devices.push(connectDevice(shared))
    return devices.at(-1)
  }
  async function pair(invitation) {
    const device = stranger()
    unwrap(await device.pair(await invite(invitation)))
    await device.run('table.view')
    return device
  }
  return { host, shared, invite, stranger, pair, leave: () => devices.forEach((device) => device.cut()) }
}

/** `tableside serve`, which shares on loopback only. */
export const serveOnLoopback = (ledger, ...flags) =>
  startServing(['serve', '--ledger', ledger, '--listen', '127.0.0.1', ...flags])
