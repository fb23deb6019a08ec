import { refuse } from '#core/base/refusal.ts'
import { personNamed } from '#core/school/names.ts'
import { MAX_CLASS, mergeClassLists } from '#core/school/people.ts'
import type { Ledger } from '#db/ledger.ts'
import { knownName, spellings } from '#db/people.ts'
import { readClassList, setClassList } from '#db/school.ts'

/** Each person once, under the name that they go by. */
export function peopleIn(ledger: Ledger, typed: readonly string[]): string[] {
  // A name that is on the list and nowhere else is free to be spelt anew.
  const known = spellings(
    ledger,
    readClassList(ledger).filter((name) => typed.includes(name)),
  )
  const names = typed.map((each) => {
    const name = personNamed(each, known) ?? each
    known.push([name, name])
    return name
  })
  return [...new Set(names)]
}

export function replaceClassList(ledger: Ledger, typed: readonly string[]): void {
  setClassList(ledger, peopleIn(ledger, typed))
}

export function editClassList(ledger: Ledger, before: readonly string[], edited: readonly string[]): void {
  const began = before.map((name) => knownName(ledger, name))
  const names = peopleIn(ledger, mergeClassLists(began, peopleIn(ledger, edited), readClassList(ledger)))
  if (names.length > MAX_CLASS) refuse('people.class-full', { most: MAX_CLASS, count: names.length })
  setClassList(ledger, names)
}

/** A full list takes no more, and loses no one. */
export function enrol(ledger: Ledger, name: string): void {
  const names = readClassList(ledger)
  if (!names.includes(name) && names.length < MAX_CLASS) setClassList(ledger, [...names, name])
}
