import type { Ledger } from './ledger.ts'
import { latestRevision } from './revisions.ts'

export interface Sent {
  readonly caller: string
  readonly id: string
  /** Of the whole request, which a retry repeats. */
  readonly fingerprint: string
}

/** Longer than a window can be left trying to reconnect overnight. */
const KEPT_MS = 24 * 3_600_000

/** These are known by their id alone, and kept whatever the clock says. A script may use an older id for something new. */
const RECENT = 64

export function earlierReply(ledger: Ledger, sent: Sent): { value: unknown } | undefined {
  const [reply] = ledger.column<string>(
    `SELECT reply FROM replies WHERE caller = :caller AND id = :id AND (fingerprint = :fingerprint OR revision > :old)
     ORDER BY revision DESC`,
    { ...sent, old: latestRevision(ledger) - RECENT },
  )
  return reply === undefined ? undefined : { value: JSON.parse(reply) }
}

/** Keeps the reply to the latest command, so that a retry gets the same one. */
export function keepReply(ledger: Ledger, sent: Sent, at: number, value: unknown): void {
  const revision = latestRevision(ledger)
  ledger.run('INSERT INTO replies VALUES (:revision, :caller, :id, :at, :fingerprint, :reply)', {
    ...{ ...sent, revision, at },
    reply: JSON.stringify(value ?? null),
  })
  // A few at a time, so that no key waits for a whole day's to go.
  ledger.run(
    `DELETE FROM replies WHERE revision IN (SELECT revision FROM replies ORDER BY revision LIMIT 4)
       AND revision <= ? AND abs(at - ?) > ${KEPT_MS}`,
    ...[revision - RECENT, at],
  )
}
