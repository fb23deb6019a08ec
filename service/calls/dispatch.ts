import { z } from 'zod'
import { quote, refuse } from '#core/base/refusal.ts'
import { earlierReply, noteCommand, readTableState } from '#db/table-state.ts'
import { HANDLERS } from '../handlers.ts'
import type { Request } from '../protocol.ts'
import { type Context, type Handler, supervisorOf } from './handler.ts'

const requestSchema = z.strictObject({
  name: z.string().max(60),
  input: z.unknown().optional(),
  id: z.string().min(1).max(64).optional(),
  revision: z.int().optional(),
  unlock: z.string().max(64).optional(),
})

export interface Call {
  readonly request: Request
  readonly handler: Handler
  readonly input: unknown
}

/** The one door for anything that a window or a browser sends. */
export function readCall(message: unknown, handlers: Readonly<Record<string, Handler>> = HANDLERS): Call {
  const request = requestSchema.safeParse(message).data ?? refuse('bad-request', { detail: quote(message) })
  const handler = Object.hasOwn(handlers, request.name) ? handlers[request.name] : undefined
  if (!handler) refuse('bad-request', { detail: quote(request.name) })
  const input = handler.input.safeParse(request.input ?? null)
  if (input.success) return { request, handler, input: input.data }
  const [issue] = input.error.issues
  return refuse('bad-request', {
    detail: `${[request.name, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`,
  })
}

export function runCommand(context: Context, call: Call): unknown {
  const { request, handler } = call
  const { ledger } = context
  const id = request.id ?? refuse('bad-request', { detail: 'id' })
  return ledger.transaction(() => {
    const earlier = earlierReply(ledger, id)
    if (earlier) return earlier.value
    if (handler.fresh && request.revision !== readTableState(ledger).revision) refuse('stale')
    const value = runHandler(context, call)
    noteCommand(ledger, id, value)
    return value
  })
}

export function runHandler(context: Context, { handler, input }: Call): unknown {
  if (handler.kind === 'job' || handler.kind === 'control')
    throw new Error(`Broken invariant: a ${handler.kind}`)
  if (handler.supervised) supervisorOf(context)
  return handler.run(context, input)
}
