import { z } from 'zod'
import { nameSchema } from '../round/name.ts'

export const MAX_CLASS = 99

/** The trainees who take turns to deal. */
export const classListSchema = z.array(nameSchema).max(MAX_CLASS)

export const classSchema = z.strictObject({ name: nameSchema, members: classListSchema })

/** Trainees who study together. One that is put away keeps its members and their records. */
export interface SchoolClass {
  readonly name: string
  readonly members: readonly string[]
  readonly putAway: boolean
}

/** The trainees of the classes that are not put away. */
export function enrolledIn(classes: readonly SchoolClass[]): string[] {
  return classes.flatMap(({ members, putAway }) => (putAway ? [] : members))
}

/** Someone in no class at all is, and someone whose classes are all put away is not. */
export function inTraining(name: string, classes: readonly SchoolClass[]): boolean {
  const own = classes.filter(({ members }) => members.includes(name))
  return own.length === 0 || own.some(({ putAway }) => !putAway)
}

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
