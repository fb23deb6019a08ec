import { getConnInfo } from '@hono/node-server/conninfo'
import { Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { getCookie, setCookie } from 'hono/cookie'
import { streamSSE } from 'hono/streaming'
import { attempt, refused } from '#core/base/refusal.ts'
import type { Reply } from '#service/protocol.ts'
import type { Device, Service } from '#service/service.ts'
import { screenFile } from '#service/system/screens.ts'
import { streamEvents } from '../calls/events.ts'
import { MAX_CALL_BYTES, Switchboard } from '../calls/switchboard.ts'
import { Allowance, MAX_KNOCK_BYTES, MOST_AT_ONCE, MOST_STREAMS } from './limits.ts'

/** The longest that a browser keeps a cookie. */
const COOKIE_SECONDS = 400 * 86_400

/** What the host keeps in mind for a device while it runs. */
interface Line {
  readonly device: Device
  readonly call: (message: unknown) => Promise<Reply>
  readonly switchboard: Switchboard
  readonly allowance: Allowance
  /** What ends each of its streams, oldest first. */
  readonly streams: Set<() => void>
}

function openLine(service: Service, device: Device): Line {
  let working = 0
  async function call(message: unknown): Promise<Reply> {
    if (working >= MOST_AT_ONCE) return refused('ledger.busy')
    working++
    return service.call(message, device).finally(() => working--)
  }
  const switchboard = new Switchboard(call, 2 * MOST_AT_ONCE)
  return { device, call, switchboard, allowance: new Allowance(), streams: new Set() }
}

const countBytes = bodyLimit({ maxSize: MAX_CALL_BYTES })

/** Node holds a body to its stated length, and opening it as a stream to count it slows a busy host. */
const notTooLong: MiddlewareHandler = (context, next) =>
  Number(context.req.header('Content-Length')) <= MAX_CALL_BYTES ? next() : countBytes(context, next)

/** What paired devices reach. The screens' files and pairing are open to all, and nothing else is. */
export function createSharedApp(service: Service, screens: string, port: () => number): Hono {
  const app = new Hono()
  const lines = new Map<string, Line>()
  // A cookie goes to every port of its host, so each shared ledger names its own.
  const cookie = (): string => `tableside-${port()}`

  app.use(async (context, next) => {
    const origin = context.req.header('Origin')
    return origin === undefined || origin === new URL(context.req.url).origin
      ? next()
      : context.text('Forbidden', 403)
  })

  const paired: MiddlewareHandler<{ Variables: { line: Line } }> = async (context, next) => {
    const found = attempt(() => service.recognise(getCookie(context, cookie(), 'host') ?? ''))
    if (!found.ok) return context.body(null, 503)
    const device = found.value
    if (!device) return context.json(refused('access.unpaired'), 401)
    const line = lines.get(device.id) ?? openLine(service, device)
    lines.set(device.id, line)
    if (!line.allowance.take()) return context.text('Too many requests', 429, { 'Retry-After': '1' })
    context.set('line', line)
    return next()
  }

  app.post('/pair', bodyLimit({ maxSize: MAX_KNOCK_BYTES }), async (context) => {
    const knock: unknown = await context.req.json().catch(() => null)
    const reply = await service.pair(knock, getConnInfo(context).remote.address ?? '')
    if (!reply.ok) return context.json(reply)
    setCookie(context, cookie(), reply.value, {
      prefix: 'host',
      httpOnly: true,
      sameSite: 'Strict',
      maxAge: COOKIE_SECONDS,
    })
    return context.json({ ok: true, value: null })
  })

  app.post('/alive', paired, (context) => context.body(null, 204))

  app.post('/call', paired, notTooLong, async (context) => {
    const { call, switchboard } = context.var.line
    const message: unknown = await context.req.json().catch(() => null)
    const key = context.req.header('Tableside-Call')
    const reply = await (key ? switchboard.ask(key, message) : call(message))
    return reply ? context.json(reply) : context.body(null, 202)
  })

  app.get('/events', paired, (context) => {
    const { body } = streamSSE(context, async (stream) => {
      const { device, streams } = context.var.line
      const end = (): void => stream.abort()
      // The oldest is likely to be left over from a connection that died.
      const [oldest = end] = streams.add(end)
      if (streams.size > MOST_STREAMS) oldest()
      await streamEvents(service, stream, device).finally(() => streams.delete(end))
    })
    // HTTP/2 forbids the headers that Hono gives a stream.
    for (const name of ['Transfer-Encoding', 'Connection']) context.header(name, undefined)
    return context.body(body as ReadableStream)
  })

  app.get('/*', async (context) => {
    const response = await screenFile(screens, context.req.path)
    // Their names change with their contents.
    if (response.ok && /-[\w-]{8}\.(js|css|woff2)$/.test(context.req.path))
      response.headers.set('Cache-Control', 'max-age=31536000, immutable')
    return response
  })
  return app
}
