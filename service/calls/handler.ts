import { z } from 'zod'
import { refuse, type Values } from '#core/base/refusal.ts'
import type { ActivityKind } from '#core/books/activity.ts'
import { addActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import type { Owner } from '#db/revisions.ts'
import type { Source } from '#db/rounds.ts'
import type { Role } from '#core/school/roles.ts'
import { HOST } from '#db/devices.ts'
import type { Device } from '#db/pairings.ts'
import type { Exchange } from '../files/exchange.ts'
import type { Unlocks } from './unlocks.ts'

export interface Context {
  /** From the table that the call is about. */
  readonly ledger: Ledger
  /** Absent for the host's own screens and programs. */
  readonly device?: Device
  /** One time for all that a command writes. */
  readonly now: number
  readonly source: Source
  readonly newUid: () => string
  readonly unlocks: Unlocks
  /** The key that came with the request, as `keyOn` its device. */
  readonly unlockKey?: string
}

export interface JobContext {
  readonly ledgerPath: string
  /** Opens the ledger on the worker's own connection. */
  readonly ledger: () => Ledger
  readonly exchange: Exchange
  readonly now: number
  readonly by: string | null
  /** Reports how far the job is, and refuses if it has been cancelled. */
  readonly progress: (fraction: number) => void
}

export interface ControlContext {
  readonly device?: Device
  readonly exchange: Exchange
  readonly now: number
  readonly by: string | null
  /** The request's id, under which its progress is reported. */
  readonly id: string | undefined
}

type Signature = Pick<Context, 'unlocks' | 'unlockKey' | 'now'>

export interface Access<Input = never> {
  /** The paired devices that may call it. Without any, it is the host's alone. */
  readonly roles?: readonly Role[]
  /** Whose record it reads or writes, which on a trainee's device must be their own. What is a table's is for that table's devices alone. */
  whose?(ledger: Ledger, input: Input): string | { readonly table: number } | null
  /** Refused unless the caller has seen the latest change of each. */
  readonly fresh?: readonly Owner[]
  /** Refused without a supervisor's unlock. */
  readonly supervised?: boolean
  /** A job that writes, while the table waits. */
  readonly writes?: boolean
}

interface Defined<Kind, Given, Schema extends z.ZodType, Output> extends Access<z.output<Schema>> {
  readonly kind: Kind
  readonly input: Schema
  run(context: Given, input: z.output<Schema>): Output
}

export type Handler<Controls extends ControlContext = ControlContext> =
  | Defined<'query', Context, z.ZodType, unknown>
  | Defined<'command', Context, z.ZodType, unknown>
  | Defined<'control', Controls, z.ZodType, unknown>
  | Defined<'job', JobContext, z.ZodType, unknown>

export type InputOf<H extends Handler> = z.input<H['input']>
export type OutputOf<H extends Handler> = Awaited<ReturnType<H['run']>>

type Definer<Kind, Given> = <Schema extends z.ZodType, Output>(
  input: Schema,
  run: (context: Given, input: z.output<Schema>) => Output,
  access?: Access<z.output<Schema>>,
) => Defined<Kind, Given, Schema, Output>

export function definer<Kind extends Handler['kind'], Given>(kind: Kind): Definer<Kind, Given> {
  return (input, run, access) => ({ kind, input, run, ...access })
}

/** Reads one snapshot and writes nothing. */
export const query = definer<'query', Context>('query')

/** One transaction. Its reply also carries the table as it then stands. */
export const command = definer<'command', Context>('command')

/** Long work, done in a worker so that the table never stalls. */
export const job = definer<'job', JobContext>('job')

/** Acts on the console itself, and so works even while the ledger cannot be opened. */
export const control = definer<'control', ControlContext>('control')

export const nothing = z.null()
export const idSchema = z.int().min(1)
export const SUPERVISED = { supervised: true } as const

export const DEALER = { roles: ['table'] } as const
export const PIT = { roles: ['pit'] } as const
export const STAFF = { roles: ['table', 'pit'] } as const
export const EVERYONE = { roles: ['table', 'pit', 'trainee'] } as const
export const OF_THE_NAMED: Access<{ name: string }> = { ...EVERYONE, whose: (_, { name }) => name }

export function deviceOf({ device }: Pick<Context, 'device'>): string {
  return device?.id ?? HOST
}

/** For what belongs to a table other than the call's, such as its round. A paired table keeps to its own. */
export function atTable(context: Context, table: number): Context {
  if ((context.device?.table ?? table) !== table) refuse('access.other-table')
  return { ...context, ledger: context.ledger.at(table) }
}

/** The name of the supervisor whose unlock came with the request. */
export function supervisorOf({ unlocks, unlockKey, now }: Signature): string {
  return unlocks.require(unlockKey, now)
}

export function signerOf({ unlocks, unlockKey, now }: Signature): string | null {
  return unlocks.find(unlockKey, now)
}

export function log(context: Context, kind: ActivityKind, details: Values, by = signerOf(context)): void {
  addActivity(context.ledger, context.now, kind, by, details)
}
