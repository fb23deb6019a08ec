import { z } from 'zod'
import { nameSchema } from '#core/round/name.ts'
import { classListSchema, classSchema } from '#core/school/people.ts'
import { recentSigners } from '#db/activity.ts'
import { allClasses } from '#db/classes.ts'
import { countPeople, recentPlayers, spellings } from '#db/people.ts'
import { command, job, nothing, PIT, query, STAFF, SUPERVISED } from '../calls/handler.ts'
import { editClassList, replaceClassList } from './class-list.ts'
import { putClassAway, saveClass } from './classes.ts'
import { merge, rename, separate } from './renaming.ts'

const RECENT_PLAYERS = 14

export const peopleHandlers = {
  /** Each known way of writing a name, with what its person goes by; and who has lately played or signed. */
  'people.names': query(
    nothing,
    ({ ledger }) => ({
      spellings: spellings(ledger),
      players: recentPlayers(ledger, RECENT_PLAYERS),
      signers: recentSigners(ledger),
    }),
    STAFF,
  ),

  /** Everyone, with how many rounds they have dealt and played and how many answers they have given. */
  'people.list': job(nothing, ({ ledger }) => countPeople(ledger()), PIT),

  /** Gives a person a name that is no one else's. The old one still finds them. */
  'people.rename': command(z.strictObject({ name: nameSchema, to: nameSchema }), rename, {
    ...SUPERVISED,
    ...PIT,
  }),

  /** Counts all of one person's records as another's. */
  'people.merge': command(z.strictObject({ name: nameSchema, into: nameSchema }), merge, {
    ...SUPERVISED,
    ...PIT,
  }),

  /** Takes back a merge: the former name is a person again, with the records that were made under it. */
  'people.separate': command(nameSchema, separate, { ...SUPERVISED, ...PIT }),

  /** Replaces the class list. */
  'table.roster': command(classListSchema, ({ ledger }, names) => replaceClassList(ledger, names), PIT),

  /** Saves an edit of the class list, and keeps what others have added or removed since it read `before`. */
  'class.edit': command(
    z.strictObject({ before: classListSchema, edited: classListSchema }),
    ({ ledger }, { before, edited }) => editClassList(ledger, before, edited),
    PIT,
  ),

  /** The classes, newest first, and those that are put away last. */
  'class.list': query(nothing, ({ ledger }) => allClasses(ledger), PIT),

  /** Adds a class, or changes the one that `was` so named. The class list follows. */
  'class.save': command(classSchema.extend({ was: nameSchema.nullable() }), saveClass, PIT),

  /** Puts a finished class away, which takes its trainees off the class list, or brings it back. */
  'class.put-away': command(z.strictObject({ name: nameSchema, putAway: z.boolean() }), putClassAway, PIT),
}
