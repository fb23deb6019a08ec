import { hash, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { nameSchema } from '#core/round/name.ts'
import type { Post } from '#core/school/roles.ts'
import { addActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import { addPairing, listPairings, removePairing } from '#db/pairings.ts'
import { knownName } from '#db/people.ts'
import { type Context, log } from '../calls/handler.ts'
import { needSupervisor } from '../ledger/sharing.ts'
import { enrol } from '../people/class-list.ts'
import type { Offered } from './invitations.ts'

const MOST_DEVICES = 250

export const knockSchema = z.strictObject({
  code: z.string().max(40),
  /** With a class code. */
  name: nameSchema.optional(),
  label: z.string().max(40).default(''),
})
export type Knock = z.infer<typeof knockSchema>

/** A secret is 256 random bits, so a quick hash is enough. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret)
}

export function isClassCode({ invitation }: Offered): boolean {
  return invitation.role === 'trainee' && invitation.name === null
}

function postOf(ledger: Ledger, { invitation }: Offered, typed: string | undefined): Post {
  if (invitation.role === 'table') return { ...invitation, name: null }
  if (invitation.role === 'pit') return { role: 'pit', table: null, name: null }
  const name = knownName(ledger, invitation.name ?? typed ?? refuse('pairing.name-needed'))
  // Anyone in the room has the class code, and could otherwise read a classmate's record.
  if (
    !invitation.name &&
    listPairings(ledger).some((each) => each.name && knownName(ledger, each.name) === name)
  )
    refuse('pairing.name-taken', { name })
  return { role: 'trainee', table: null, name }
}

const detailsOf = ({ role, table, name }: Post): Record<string, string | number> => ({
  role,
  post: table ?? name ?? '',
})

export function pair(
  ledger: Ledger,
  now: number,
  offered: Offered,
  { name, label }: Knock,
  secret: string,
): void {
  needSupervisor(ledger)
  if (listPairings(ledger).length >= MOST_DEVICES) refuse('pairing.full', { count: MOST_DEVICES })
  const post = postOf(ledger, offered, name)
  addPairing(ledger, { ...post, id: randomUUID(), label, pairedAt: now, seenAt: now }, hashSecret(secret))
  if (post.name) enrol(ledger, post.name)
  addActivity(ledger, now, 'device-paired', offered.by, detailsOf(post))
}

export function revoke(context: Context, id: string): void {
  const device = listPairings(context.ledger).find((each) => each.id === id) ?? refuse('books.no-change')
  removePairing(context.ledger, id)
  log(context, 'device-revoked', detailsOf(device))
}
