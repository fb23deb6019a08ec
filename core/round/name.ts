import { z } from 'zod'

/** Of a player, a dealer or a supervisor. */
export const nameSchema = z.string().trim().min(1).max(40)
