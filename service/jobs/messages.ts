import type { MessagePort } from 'node:worker_threads'
import type { Request } from '../calls/request.ts'

export interface Work {
  readonly ledgerPath: string
  /** The exchange folder. */
  readonly folder: string
  readonly now: number
  readonly by: string | null
  readonly request: Request
}

export interface Assignment extends Work {
  /** Shared with the worker, which is too busy to read messages: 1 means stop. */
  readonly cancelled: Int32Array
  /** Likewise: 1 means that this computer has keyed an entry since the job last looked. */
  readonly keyed: Int32Array
  /** Takes the fraction done. */
  readonly progressPort: MessagePort
}

export const sharedFlag = (): Int32Array => new Int32Array(new SharedArrayBuffer(4))
