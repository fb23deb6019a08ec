import { refuse } from '#core/base/refusal.ts'
import { isSameName, namesMergedWith, personNamed } from '#core/school/names.ts'
import { passOnWay } from '#db/keying-ways.ts'
import type { Ledger } from '#db/ledger.ts'
import { spellings } from '#db/people.ts'
import { addRenaming, allRenamings, formerNames } from '#db/renamings.ts'
import { readClassList, setClassList } from '#db/school.ts'
import { openTest } from '#db/table-tests.ts'
import { changeTable, readTable } from '#db/table.ts'
import { everyTable } from '#db/tables.ts'
import { type Context, log, supervisorOf } from '../calls/handler.ts'
import { enrol } from './class-list.ts'

function person(ledger: Ledger, name: string): string {
  return personNamed(name, spellings(ledger)) ?? refuse('people.unknown', { name })
}

export function rename(context: Context, input: { name: string; to: string }): void {
  const { ledger } = context
  const { to } = input
  const name = person(ledger, input.name)
  if (to === name) refuse('books.no-change')
  const known = spellings(ledger)
  const holder =
    known.find(([written]) => written === to) ??
    known.find(([written, goesBy]) => goesBy !== name && isSameName(written, to))
  if (holder && holder[1] !== name) refuse('people.taken', { name: to, holder: holder[1] })
  goBy(context, name, to)
  log(context, 'renamed', { name, newName: to })
}

export function merge(context: Context, input: { name: string; into: string }): void {
  const [name, into] = [person(context.ledger, input.name), person(context.ledger, input.into)]
  if (name === into) refuse('books.no-change')
  goBy(context, name, into)
  log(context, 'merged', { name, into })
}

/** Gives a former name its own records back. */
export function separate(context: Context, name: string): void {
  const { ledger } = context
  const keeper = new Map(formerNames(ledger)).get(name) ?? refuse('books.no-change')
  const testing = everyTable(ledger).filter((each) => openTest(each)?.name === readTable(each).dealer)
  record(context, namesMergedWith(name, allRenamings(ledger)), name)
  if (readClassList(ledger).includes(keeper)) enrol(ledger, name)
  // A table test counts only its own trainee's rounds.
  for (const table of testing) if (openTest(table)?.name === name) changeTable(table, { dealer: name })
  log(context, 'separated', { name, keeper })
}

function goBy(context: Context, name: string, next: string): void {
  const { ledger } = context
  const former = formerNames(ledger).flatMap(([written, goesBy]) => (goesBy === name ? [written] : []))
  // The person's own name comes first, which is how `namesMergedWith` finds those that went with it.
  record(context, [name, ...former], next)
  passOnWay(ledger, name, next)

  const follow = (each: string): string => (each === name ? next : each)
  setClassList(ledger, [...new Set(readClassList(ledger).map(follow))])
  for (const table of everyTable(ledger)) {
    const { dealer, players } = readTable(table)
    // Another table's next key must not go stale over a name that is not at it.
    if (table !== ledger && dealer !== name && !Object.values(players).includes(name)) continue
    changeTable(table, {
      dealer: dealer && follow(dealer),
      players: Object.fromEntries(Object.entries(players).map(([seat, each]) => [seat, follow(each)])),
    })
  }
}

function record(context: Context, names: readonly string[], goesBy: string): void {
  for (const name of names) addRenaming(context.ledger, context.now, [name, goesBy], supervisorOf(context))
}
