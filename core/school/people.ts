import { z } from 'zod'
import { nameSchema } from '../round/name.ts'

export const MAX_CLASS = 99

/** The trainees who take turns to deal. */
export const classListSchema = z.array(nameSchema).max(MAX_CLASS)

/** One person's edit of the class list, together with what others have added and removed since it began. */
export function mergeClassLists(
  before: readonly string[],
  edited: readonly string[],
  current: readonly string[],
): string[] {
  const kept = edited.filter((name) => current.includes(name) || !before.includes(name))
  return [...new Set([...kept, ...current.filter((name) => !before.includes(name))])]
}

export const pinSchema = z.string().regex(/^\d{4,12}$/)
