import { z } from 'zod'
import { nameSchema } from '../round/name.ts'

export const MAX_CLASS = 99

/** The trainees who take turns to deal. */
export const classListSchema = z.array(nameSchema).max(MAX_CLASS)

export const pinSchema = z.string().regex(/^\d{4,12}$/)
