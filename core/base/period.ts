import { z } from 'zod'

/** From this moment, and before that one. */
export const periodSchema = z.strictObject({ from: z.int(), until: z.int() })
export type Period = z.infer<typeof periodSchema>
