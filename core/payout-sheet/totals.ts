import { attempt } from '../refusal.ts'
import { type Cell, isBlank, wordOf } from './columns.ts'
import type { Remark, SheetRow } from './layout.ts'
import type { AmountReader } from './seat-row.ts'

const NEVER_SUMMED = ['round', 'seat', 'cards', 'dealer', 'board'] as const

type Sums = Readonly<Record<'ante' | 'paid', bigint>>

const NOTHING: Sums = { ante: 0n, paid: 0n }

const add = (one: Sums, other: Sums): Sums => ({ ante: one.ante + other.ante, paid: one.paid + other.paid })

/**
 * Takes out the totals that have no label. A row with no seat is one only if it does add up the rows
 * above it, from the top or from the last totals. Any other may be a seat that lost its number.
 */
export function withoutTotals(
  rows: readonly SheetRow[],
  amountOf: AmountReader,
  remarks: Remark[],
): readonly SheetRow[] {
  if (!rows.some(isBare)) return rows
  function amountIn(cell: Cell | undefined): bigint {
    const amount = attempt(() => amountOf(cell))
    return amount.ok ? BigInt(amount.value) : 0n
  }

  const kept: SheetRow[] = []
  let [whole, part] = [NOTHING, NOTHING]
  let afterTotals = false
  for (const row of rows) {
    const own = { ante: amountIn(row.cells.ante), paid: amountIn(row.cells.paid) }
    const column = isBlank(row.cells.paid) ? 'ante' : 'paid'
    const isTotals = kept.length > 0 && isBare(row) && [whole[column], part[column]].includes(own[column])
    if (isTotals) remarks.push({ kind: 'totals', row: row.row })
    else kept.push(afterTotals ? { ...row, apart: true } : row)
    whole = isTotals ? whole : add(whole, own)
    part = isTotals ? NOTHING : add(row.apart ? NOTHING : part, own)
    afterTotals = isTotals
  }
  return kept
}

function isBare({ cells }: SheetRow): boolean {
  return NEVER_SUMMED.every((column) => isBlank(cells[column])) && !wordOf(cells.flop)
}
