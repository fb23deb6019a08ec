import type { Result } from '#core/base/refusal.ts'
import type { Request } from '../protocol.ts'

export interface Assignment {
  readonly ledgerPath: string
  /** The exchange folder. */
  readonly folder: string
  readonly now: number
  readonly by: string | null
  readonly request: Request
  /** Shared with the worker, which is too busy to read messages: 1 means stop. */
  readonly cancelled: Int32Array
}

export type Report = { readonly fraction: number } | { readonly result: Result<unknown> }
