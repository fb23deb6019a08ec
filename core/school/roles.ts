import { z } from 'zod'
import { nameSchema } from '../round/name.ts'
import { tableSchema } from '../table/tables.ts'

export const ROLES = ['table', 'pit', 'trainee'] as const
export type Role = (typeof ROLES)[number]

/** What a paired device is for. */
export interface Post {
  readonly role: Role
  /** The table that it deals. */
  readonly table: number | null
  /** The trainee whose it is. */
  readonly name: string | null
}

/** What a code admits. A trainee's with no name is a class code, which many use, each giving their own. */
export const invitationSchema = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('table'), table: tableSchema }),
  z.strictObject({ role: z.literal('pit') }),
  z.strictObject({ role: z.literal('trainee'), name: nameSchema.nullable() }),
])
export type Invitation = z.infer<typeof invitationSchema>
