export interface Request {
  readonly name: string
  readonly input?: unknown
  /** Made by the client for each command, so that a retry is harmless. */
  readonly id?: string
  /** The `revision` of the table view as the client last saw it. */
  readonly revision?: number
  /** The key of a supervisor's unlock. */
  readonly unlock?: string
}
