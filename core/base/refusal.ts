/** Every way in which the product says no. The part before the dot is the public error code. */
export type RefusalCode =
  | `bad-card.${'character' | 'unfinished' | 'too-many' | 'not-text'}`
  | 'duplicate-card'
  | 'duplicate-card.row'
  | `bad-sheet.${'format' | 'too-large' | 'too-many-rows' | 'quotes' | 'header' | 'column-twice' | 'no-rows'}`
  | `bad-sheet.${'extra-cells' | 'seat-twice' | 'contradiction' | 'no-paid' | 'parts' | 'no-label'}`
  | `bad-sheet.${'long-row' | 'uncalculated' | 'error-value' | 'damaged-cell' | 'merged'}`
  | 'bad-head'
  | 'bad-picture'
  | `missing-cards.${'too-few' | 'needed' | 'cards-or-muck' | 'card'}`
  | `bad-amount.${'not-a-number' | 'decimals' | 'range' | 'missing' | 'ambiguous' | 'bet-size' | 'whole' | 'stack'}`
  | `bad-seat.${'number' | 'twice' | 'none' | 'empty' | 'too-few' | 'button' | 'no-leaver'}`
  | `bad-action.${'illegal' | 'missing' | 'after-fold' | 'too-early' | 'no-bets' | 'bonus-alone'}`
  | `bad-action.${'nothing-to-undo' | 'unfinished' | 'round-void' | 'already-dealt' | 'seat-void'}`
  | `bad-rules.${'value' | 'unknown-key'}`
  | `bad-round.${'unreadable' | 'value' | 'unknown-key' | 'game' | 'too-large' | 'too-deep' | 'empty'}`
  | `bad-round.${'key-twice' | 'encoding' | 'id-taken'}`
  | `bad-action.${'not-in-play' | 'over' | 'out-of-turn' | 'facing-bet' | 'no-bet-yet' | 'unanswered'}`
  | `bad-action.${'unreadable' | 'match-over' | 'mid-round' | 'still-playing'}`
  | `bad-amount.${'yen' | 'stray' | 'thousands'}`
  | 'short-stack'
  | 'out-of-limit'
  | `needs-approval.${'entry' | 'payout' | 'void' | 'late-stake' | 'mispay'}`
  | `people.${'unknown' | 'taken' | 'class-full' | 'no-class' | 'class-taken'}`
  | `access.${'needed' | 'wrong-pin' | 'wait' | 'unknown' | 'declined'}`
  | `books.${'no-round' | 'no-shift' | 'round-in-progress' | 'changed' | 'no-change' | 'no-bet' | 'not-reversible'}`
  | `books.${'took-too-much' | 'mispay-open' | 'mixed-units' | 'other-unit'}`
  | `training.${'unanswered' | 'nothing-asked' | 'no-trainee' | 'mid-round' | 'no-test' | 'rounds-left'}`
  | 'training.needs-leave'
  | `practice.${'unknown' | 'round-over' | 'nothing-there' | 'no-stake' | 'paused' | 'ended' | 'in-test'}`
  | 'cancelled'
  | 'stale'
  | 'bad-request'
  | 'disconnected'
  | `disconnected.${'in-doubt' | 'unread' | 'host'}`
  | 'fault'
  | `file.${'missing' | 'unreadable' | 'unwritable' | 'in-the-way' | 'needed'}`
  | `ledger.${'in-use' | 'missing' | 'foreign' | 'is-backup' | 'newer' | 'damaged' | 'full' | 'read-only' | 'failed'}`
  | `ledger.${'busy' | 'bad-copy' | 'not-for-demo'}`
  | `ledger.${'gone' | 'disturbed' | 'unrescued' | 'made-again' | 'entries-lost' | 'spoilt-copy' | 'unreadable-copy'}`
  | `ledger.${'bad-copy-choices' | 'not-a-folder' | 'no-second-folder'}`
  | `file.${'exists' | 'another-ledger' | 'better-copy'}`
  | 'port-in-use'
  | `access.${'not-here' | 'other-table' | 'not-yours' | 'unpaired' | 'refused' | 'to-refuse'}`
  | `school.${'no-table' | 'too-many' | 'name-taken' | 'retired' | 'in-use' | 'first-table' | 'answered'}`
  | `sharing.${'no-supervisor' | 'last-supervisor' | 'off' | 'on' | 'sample' | 'cannot-listen' | 'certificate'}`
  | `exam.${'unknown' | 'not-a-candidate' | 'closed' | 'time-up' | 'not-started' | 'name-taken' | 'already-set'}`
  | `pairing.${'wrong-code' | 'name-needed' | 'name-taken' | 'wait' | 'full'}`

export type Values = Readonly<Record<string, string | number>>

/** Stands for the `path` of a file that is only on its way between a screen and the service. */
export const PASSING_FILE = 'passing-file'

export interface Location {
  readonly tab?: string
  readonly round?: string
  readonly line?: number
  readonly row?: number
  readonly column?: string
  readonly seat?: number
}

/** Plain data, so that it crosses IPC and HTTP and is worded in the reader's language. */
export interface Refusal {
  readonly code: RefusalCode
  readonly values: Values
  readonly at?: Location
}

export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal }

/** Carries a refusal up to the nearest `attempt`, rolling back any transaction on the way. */
export class Refused extends Error {
  readonly refusal: Refusal

  constructor(refusal: Refusal) {
    super(`${refusal.code} ${JSON.stringify(refusal.values)}`)
    this.refusal = refusal
  }
}

export function refuse(code: RefusalCode, values: Values = {}, at?: Location): never {
  throw new Refused(at ? { code, values, at } : { code, values })
}

export function refused(code: RefusalCode, values: Values = {}): Result<never> {
  return { ok: false, refusal: { code, values } }
}

/** Turns a refusal into a value. Any other error is a broken invariant, and keeps going. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal }
    throw error
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.refusal)
  return result.value
}

export function locate(refusal: Refusal, at: Location): Refusal {
  return { ...refusal, at: { ...at, ...refusal.at } }
}

/** Adds where it happened to any refusal from `work`. */
export function within<T>(at: Location, work: () => T): T {
  const result = attempt(work)
  if (!result.ok) throw new Refused(locate(result.refusal, at))
  return result.value
}

/** The same error, which says `shown` if it named the file at `path`. */
export function naming(error: unknown, path: string, shown: string): unknown {
  if (!(error instanceof Refused) || error.refusal.values.path !== path) return error
  return new Refused({ ...error.refusal, values: { ...error.refusal.values, path: shown } })
}

export function publicCode(refusal: Refusal): string {
  return refusal.code.split('.')[0] ?? refusal.code
}

/** A user's value as a message quotes it: short, and with nothing invisible. */
export function quote(value: unknown): string {
  const text = value === undefined ? '""' : JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}
