import { known } from '#core/base/invariant.ts'
import { attempt, locate, type Refusal, unwrap, within } from '#core/base/refusal.ts'
import { minus, type Money } from '#core/money/money.ts'
import { decimalMarkOf } from '#core/money/written.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Rules } from '../play/rules.ts'
import { isUnreadable, type Value } from './cells.ts'
import { checkRound, type Due } from './check-round.ts'
import { layOut, type Remark, type SheetRow } from './layout.ts'
import { underMerges } from './merges.ts'
import { type ByPart, checkParts, paidIn, type PaidPart } from './paid.ts'
import { type AmountReader, amountReader, seatIn } from './seat-row.ts'
import { chooseTabs, type Tab } from './tabs.ts'
import { withoutTotals } from './totals.ts'

export const MAX_SHEET_ROWS = 1_048_576
export const MAX_SHEET_BYTES = 400 * 1024 * 1024

export type CheckedRow = {
  /** In a workbook. */
  readonly tab?: string
  readonly row: number
  readonly round: string
  readonly seat?: Seat
  readonly paid?: Money
  readonly parts?: ByPart<PaidPart>
  /** In the whole, or in either part. */
  readonly isWrong?: boolean
} & (
  | { readonly due: Due; readonly difference: Money; readonly refusal?: undefined }
  | { readonly refusal: Refusal; readonly due?: undefined; readonly difference?: undefined }
)

export interface Verification {
  readonly checked: number
  readonly wrong: number
  readonly unreadable: number
  readonly remarks: readonly Remark[]
}

/** Hands each row to `take` in the file's order, and keeps none: a settled seat is many times the size of its row. */
export function verifyTabs(
  tabs: readonly Tab[],
  rules: Rules,
  take: (row: CheckedRow) => void,
  progress?: (fraction: number) => void,
): Verification {
  const { chosen, remarks } = chooseTabs(tabs)
  const counts = { checked: 0, wrong: 0, unreadable: 0 }
  function count(row: CheckedRow): void {
    counts[row.refusal ? 'unreadable' : 'checked']++
    if (row.isWrong) counts.wrong++
    take(row)
  }

  for (const [index, tab] of chosen.entries()) {
    const at = tab.name === undefined ? {} : { tab: tab.name }
    const read = attempt(() => within(at, () => readTab(tab)))
    // A tab that cannot be read hides no other.
    if (!read.ok && chosen.length > 1) {
      count({ ...at, row: read.refusal.at?.row ?? 1, round: '', refusal: read.refusal })
      continue
    }
    const { rounds, amountOf, passedOver } = unwrap(read)
    for (const remark of passedOver) remarks.push(chosen.length > 1 ? { ...remark, ...at } : remark)
    for (const [done, round] of rounds.entries()) {
      verifyRound(round, tab.name, rules, amountOf).forEach(count)
      progress?.((index + done / rounds.length) / chosen.length)
    }
  }
  return { ...counts, remarks }
}

/** Keeps what is made of each row, with those that need someone's eye first: paid wrongly, then not read. */
export class TroubleFirst<T> {
  readonly #ranks: [T[], T[], T[]] = [[], [], []]
  readonly #most: number

  constructor(most = Infinity) {
    this.#most = most
  }

  add(row: CheckedRow, made: T): void {
    const rank = this.#ranks[row.isWrong ? 0 : row.refusal ? 1 : 2]
    if (rank.length < this.#most) rank.push(made)
  }

  get all(): T[] {
    return this.#ranks.flat().slice(0, this.#most)
  }
}

interface SheetRound {
  readonly label: string
  readonly rows: SheetRow[]
}

function readTab({ lines, merges = [], delimiter }: Tab): {
  rounds: SheetRound[]
  amountOf: AmountReader
  passedOver: Remark[]
} {
  const { rows, remarks } = layOut(lines, delimiter === ',')
  const amountOf = amountReaderFor(rows, delimiter)
  const seats = underMerges(withoutTotals(rows, amountOf, remarks), merges)
  return { rounds: roundsIn(seats, remarks), amountOf, passedOver: remarks }
}

function verifyRound(
  { label, rows }: SheetRound,
  tab: string | undefined,
  rules: Rules,
  amountOf: AmountReader,
): CheckedRow[] {
  const dues = checkRound(rows, rules, amountOf)
  return rows.map(({ row, cells }, index): CheckedRow => {
    const read = attempt(() => within({ row }, () => paidIn(cells, amountOf)))
    const [seat, paid] = [seatIn(cells), read.ok ? read.value.paid : undefined]
    const result = attempt(() => {
      const due = unwrap(known(dues[index]))
      const given = unwrap(read)
      const [difference, parts] = [
        minus(given.paid, due.seat.net),
        given.parts && checkParts(given.parts, due.seat),
      ]
      const isWrong = difference !== 0 || (parts?.main.difference ?? 0) !== 0
      return { tab, row, round: label, seat, paid, due, difference, parts, isWrong }
    })
    if (result.ok) return result.value
    const refusal = locate(result.refusal, { tab, round: label || undefined })
    return { tab, row, round: label, seat, paid, refusal }
  })
}

const NO_LABEL: Refusal = { code: 'bad-sheet.no-label', values: {} }

/** Runs of rows with one label. An empty label goes on with the round above, and an unreadable one with none. */
function roundsIn(rows: readonly SheetRow[], remarks: Remark[]): SheetRound[] {
  const rounds: SheetRound[] = []
  for (const row of rows) {
    const cell = row.cells.round ?? ''
    const label = isUnreadable(cell) ? '' : labelOf(cell)
    const above = isUnreadable(cell) || (row.apart && !label) ? undefined : rounds.at(-1)
    if (above?.label && (!label || label === above.label)) {
      if (!label) remarks.push({ kind: 'no-label', row: row.row })
      above.rows.push(row)
    } else {
      const fault = { ...(isUnreadable(cell) ? cell : NO_LABEL), at: { column: 'round' } }
      rounds.push({ label, rows: [label ? row : { ...row, fault }] })
    }
  }
  return rounds
}

function labelOf(value: Value): string {
  return String(value)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
}

/** Lets the sheet's other amounts say how 1.500 is meant. */
function amountReaderFor(rows: readonly SheetRow[], delimiter: string | undefined): AmountReader {
  const proofs = new Set<ReturnType<typeof decimalMarkOf>>()
  for (const { cells } of rows) {
    for (const cell of [
      cells.ante,
      cells.bonus,
      cells.flop,
      cells.turn,
      cells.river,
      cells.paid,
      cells['main paid'],
      cells['bonus paid'],
    ]) {
      if (typeof cell === 'string' && /[.,．，]/.test(cell)) proofs.add(decimalMarkOf(cell))
    }
  }
  proofs.delete(undefined)
  const [mark] = proofs.size === 1 ? proofs : []
  // Only a sheet with semicolons comes from a program that would itself write 1,500 for one and a half.
  return amountReader((text) => (text.includes(',') && delimiter !== ';' ? undefined : mark))
}
