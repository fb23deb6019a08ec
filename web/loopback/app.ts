import { timingSafeEqual } from 'node:crypto'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { streamSSE } from 'hono/streaming'
import type { Service } from '#service/service.ts'
import { screenFile } from '#service/system/screens.ts'
import { streamEvents } from '../calls/events.ts'
import { MAX_CALL_BYTES, Switchboard } from '../calls/switchboard.ts'

const KEPT_REPLIES = 256

export interface Site {
  readonly token: string
  readonly screens: string
  port(): number
}

export function createApp(service: Service, site: Site): Hono {
  const app = new Hono()
  const switchboard = new Switchboard((message) => service.call(message), KEPT_REPLIES)
  service.listen(({ type }) => type === 'ledger-changed' && switchboard.changeLedger())

  // The Host check stops DNS rebinding, and the Origin check stops other pages in the same browser.
  app.use(async (context, next) => {
    const host = context.req.header('Host') ?? ''
    const origin = context.req.header('Origin')
    const ours = ['127.0.0.1', 'localhost'].some(
      (name) => host === new URL(`http://${name}:${site.port()}`).host,
    )
    if (!ours || (origin !== undefined && origin !== `http://${host}`)) return context.text('Forbidden', 403)
    return next()
  })

  app.use('/:token/*', async (context, next) => {
    if (isToken(context.req.param('token'), site.token)) return next()
    return context.text('Open the full address that "tableside serve" printed.', 403)
  })

  app.post('/:token/call', bodyLimit({ maxSize: MAX_CALL_BYTES }), async (context) => {
    const message: unknown = await context.req.json().catch(() => null)
    const { 'tableside-call': key, 'tableside-ledger': ledger } = context.req.header()
    const reply = await (key
      ? switchboard.ask(key, message, ledger ? Number(ledger) : undefined)
      : service.call(message))
    context.header('Tableside-Ledger', String(switchboard.ledger))
    return reply ? context.json(reply) : context.body(null, 202)
  })

  app.get('/:token/events', (context) => streamSSE(context, (stream) => streamEvents(service, stream)))

  app.get('/:token', (context) => context.redirect(`${context.req.path}/`))
  app.get('/:token/*', (context) => screenFile(site.screens, context.req.path.slice(site.token.length + 1)))
  app.notFound((context) => context.text('Open the full address that "tableside serve" printed.', 403))
  return app
}

function isToken(given: string, token: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(token)]
  return one.length === other.length && timingSafeEqual(one, other)
}
