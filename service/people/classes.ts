import { refuse } from '#core/base/refusal.ts'
import { enrolledIn, type SchoolClass } from '#core/school/people.ts'
import { allClasses, storeClass } from '#db/classes.ts'
import type { Ledger } from '#db/ledger.ts'
import { readClassList } from '#db/school.ts'
import { type Context, log } from '../calls/handler.ts'
import { editClassList, peopleIn } from './class-list.ts'

function classNamed(ledger: Ledger, name: string): SchoolClass {
  return allClasses(ledger).find((each) => each.name === name) ?? refuse('people.no-class', { name })
}

/** The class list, from which tables pick their dealers, gains and loses whoever the classes do. */
function store(ledger: Ledger, was: string | null, changed: SchoolClass): void {
  const before = enrolledIn(allClasses(ledger))
  storeClass(ledger, was, changed)
  const after = enrolledIn(allClasses(ledger))
  const list = readClassList(ledger)
  const staying = list.filter((name) => after.includes(name) || !before.includes(name))
  editClassList(ledger, list, [...staying, ...enrolledIn([changed])])
}

export function saveClass(
  { ledger }: Context,
  { was, name, members }: Omit<SchoolClass, 'putAway'> & { was: string | null },
): void {
  if (name !== was && allClasses(ledger).some((each) => each.name === name))
    refuse('people.class-taken', { name })
  const putAway = was !== null && classNamed(ledger, was).putAway
  store(ledger, was, { name, members: peopleIn(ledger, members), putAway })
}

export function putClassAway(context: Context, { name, putAway }: Omit<SchoolClass, 'members'>): void {
  const found = classNamed(context.ledger, name)
  if (found.putAway === putAway) refuse('books.no-change')
  store(context.ledger, name, { ...found, putAway })
  log(context, putAway ? 'class-put-away' : 'class-brought-back', { name })
}
