import { hash } from 'node:crypto'
import { z } from 'zod'
import { quote, refuse } from '#core/base/refusal.ts'
import { MAX_NESTING, nestsDeeper } from '#core/base/shape.ts'
import type { Role } from '#core/school/roles.ts'
import { FIRST_TABLE } from '#core/table/tables.ts'
import { noteSeen } from '#db/pairings.ts'
import { earlierReply, keepReply } from '#db/replies.ts'
import { beginRevision, hasSeen } from '#db/revisions.ts'
import { type Context, type ControlContext, deviceOf, type Handler, supervisorOf } from './handler.ts'
import type { Request } from './request.ts'

const requestSchema = z.strictObject({
  name: z.string().max(60),
  input: z.unknown().optional(),
  table: z.int().optional(),
  id: z.string().min(1).max(64).optional(),
  revision: z.int().optional(),
  unlock: z.string().max(64).optional(),
})

export interface Call<Controls extends ControlContext = ControlContext> {
  readonly request: Request
  readonly handler: Handler<Controls>
  readonly input: unknown
}

/** The one door for anything that a window or a browser sends. */
export function readCall<Controls extends ControlContext>(
  message: unknown,
  handlers: Readonly<Record<string, Handler<Controls>>>,
  role?: Role,
): Call<Controls> {
  if (nestsDeeper(message, MAX_NESTING))
    refuse('bad-request', { detail: `nested more than ${MAX_NESTING} levels deep` })
  const request = requestSchema.safeParse(message).data ?? refuse('bad-request', { detail: quote(message) })
  const handler = Object.hasOwn(handlers, request.name) ? handlers[request.name] : undefined
  if (!handler) refuse('bad-request', { detail: quote(request.name) })
  if (role && !handler.roles?.includes(role)) refuse('access.not-here')
  const input = handler.input.safeParse(request.input ?? null)
  if (input.success) return { request, handler, input: input.data }
  const [issue] = input.error.issues
  return refuse('bad-request', {
    detail: `${[request.name, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`,
  })
}

/** A fingerprint is stored, and a quick hash would give away a PIN. */
function withoutPins(key: string, value: unknown): unknown {
  return key === 'pin' ? undefined : value
}

export function runCommand(context: Context, call: Call): unknown {
  const { request, handler } = call
  const { ledger, now } = context
  const { name, id = refuse('bad-request', { detail: 'id' }), revision = -1 } = request
  const sent = {
    // Two programs on the host may count their ids alike, each at its own table.
    caller: context.device || ledger.table === FIRST_TABLE ? deviceOf(context) : `table ${ledger.table}`,
    id,
    fingerprint: hash('sha1', JSON.stringify([name, call.input, revision], withoutPins), 'base64'),
  }
  return ledger.transaction(() => {
    const earlier = earlierReply(ledger, sent)
    if (earlier) return earlier.value
    if (handler.fresh?.some((owner) => !hasSeen(ledger, owner, revision))) refuse('stale')
    beginRevision(ledger)
    const value = runHandler(context, call)
    keepReply(ledger, sent, now, value)
    if (context.device) noteSeen(ledger, context.device.id, now)
    return value
  })
}

export function runHandler(context: Context, { handler, input }: Call): unknown {
  if (handler.kind === 'job' || handler.kind === 'control')
    throw new Error(`Broken invariant: a ${handler.kind}`)
  if (handler.supervised) supervisorOf(context)
  return handler.run(context, input)
}
