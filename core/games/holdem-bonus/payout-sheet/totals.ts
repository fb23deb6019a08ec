import { attempt } from '#core/base/refusal.ts'
import { type Cell, isBlank, isUnreadable, wordOf } from './cells.ts'
import { PART_COLUMNS } from './columns.ts'
import type { LaidRow, Remark, SheetRow } from './layout.ts'
import type { AmountReader } from './seat-row.ts'

const NEVER_SUMMED = ['round', 'seat', 'cards', 'dealer', 'board'] as const

const SUMMED = ['ante', 'paid', ...PART_COLUMNS] as const

type Summed = (typeof SUMMED)[number]
type Sums = Readonly<Record<Summed, bigint> & { rows: number }>

function sumsOf(rows: number, sum: (column: Summed) => bigint): Sums {
  return {
    ...(Object.fromEntries(SUMMED.map((column) => [column, sum(column)])) as Record<Summed, bigint>),
    rows,
  }
}

const NOTHING = sumsOf(0, () => 0n)

function add(one: Sums, other: Sums): Sums {
  return sumsOf(one.rows + other.rows, (column) => one[column] + other[column])
}

/**
 * Takes out the totals that have no label. A row with no seat is one only if it does add up the rows
 * above it, from the top or from the last totals. Any other may be a seat that lost its number.
 */
export function withoutTotals(
  rows: readonly LaidRow[],
  amountOf: AmountReader,
  remarks: Remark[],
): readonly LaidRow[] {
  if (!rows.some(isBare)) return rows
  function amountIn(cell: Cell | undefined): bigint {
    const amount = attempt(() => amountOf(cell))
    return amount.ok ? BigInt(amount.value) : 0n
  }

  const kept: LaidRow[] = []
  let [whole, part] = [NOTHING, NOTHING]
  let afterTotals = false
  for (const row of rows) {
    const own = sumsOf(1, (column) => (isBlank(row.cells[column]) ? 0n : amountIn(row.cells[column])))
    const isTotals = isBare(row) && [whole, part].some((above) => addsUp(row, own, above))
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

function addsUp({ cells }: SheetRow, own: Sums, above: Sums): boolean {
  const filled = SUMMED.filter((column) => !isBlank(cells[column]))
  // The same Ante and payout as one row above could as well be another seat.
  const fewest = filled.includes('ante') ? 2 : 1
  return (
    above.rows >= fewest &&
    filled.length > 0 &&
    filled.every((column) => !isUnreadable(cells[column]) && own[column] === above[column])
  )
}
