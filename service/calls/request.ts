export interface Request {
  readonly name: string
  readonly input?: unknown
  /** The table that it is about. Left out, it is the first, or a paired table's own. */
  readonly table?: number
  /** Made by the client for each command, so that a retry is harmless. */
  readonly id?: string
  /** The `revision` of the table view as the client last saw it. */
  readonly revision?: number
  /** The key of a supervisor's unlock. */
  readonly unlock?: string
}
