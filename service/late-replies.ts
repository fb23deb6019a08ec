import type { Reply } from './protocol.ts'

/** For a change of ledger: a reply that is still to be given must not bring the other ledger's table with it. */
export function dropTables<Key>(replies: Map<Key, Promise<Reply>>): void {
  const withoutTable = (reply: Reply): Reply => ({ ...reply, table: undefined })
  for (const [key, reply] of replies) replies.set(key, reply.then(withoutTable))
}
