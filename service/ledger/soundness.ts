import { attempt } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { damageIn } from '#db/audit-queries.ts'
import { explain } from '#db/failures.ts'
import { Ledger } from '#db/ledger.ts'
import { everyTable } from '#db/tables.ts'
import { tableView } from '../table/view.ts'

/** Whether a console could show this ledger's tables. What changes in place is outside the chain, and has no other check. */
export function canBeDealtOn(ledger: Ledger): boolean {
  try {
    // The first by name, in case its row is gone.
    for (const table of new Set([ledger, ...everyTable(ledger)])) feltOf(tableView(table).round)
    return true
  } catch (error) {
    // The disk's own failures are named as such. Anything else comes of what is stored, which may break any invariant.
    if (explain(error, ledger.path) !== error) throw error
    return false
  }
}

/** A quick look, which is no audit. Without `everyPage` it reads only what the table shows. */
export function showsDamage(file: string, everyPage: boolean): boolean {
  const checked = attempt(() =>
    Ledger.reading(file, (ledger) => (everyPage && damageIn(ledger, 'quick_check')) || !canBeDealtOn(ledger)),
  )
  return checked.ok ? Boolean(checked.value) : checked.refusal.code === 'ledger.damaged'
}

export function isSound(file: string): boolean {
  const checked = attempt(() => Ledger.reading(file, (ledger) => damageIn(ledger, 'quick_check')))
  return checked.ok && checked.value === undefined
}
