/** The first thing that an audit found wrong. */
export interface Finding {
  readonly cause:
    | 'damaged'
    | 'altered'
    | 'missing'
    | 'link-missing'
    | 'unchained'
    | 'replay'
    | 'stray'
    | 'shift-totals'
    | 'head'
    | 'schema'
    | 'table-state'
    | 'below-one'
    | 'entries-lost'

  /** The record's table, and its id there. */
  readonly record?: string
  readonly id?: number
  readonly round?: number
  /** Its place in the chain. */
  readonly sequence?: number
  readonly detail?: string
}

export interface Audit {
  readonly ok: boolean
  readonly rounds: number
  readonly records: number
  /** As far as the chain was found whole. */
  readonly head: string
  readonly finding: Finding | null
  /** Rounds that are as they were stored, but that a later rule fix settles differently. */
  readonly supersededRounds: readonly number[]
}
