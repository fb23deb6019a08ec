import type { Refusal } from '#core/base/refusal.ts'
import { type Cell, isUnreadable, nameCell, wordOf } from './cells.ts'
import type { Column } from './columns.ts'
import type { LaidRow } from './layout.ts'

export interface Area {
  readonly top: number
  readonly bottom: number
  readonly left: number
  readonly right: number
}

/** Cells that show as one, with what the first of them holds. */
export interface Merge extends Area {
  readonly shows: Cell
}

/** A round has one of each, so a merge down its rows says the same of them all. */
const SHARED: readonly Column[] = ['round', 'dealer', 'board', 'rules']

const AFTER_FLOP: readonly Column[] = ['turn', 'river', 'cards']

/** Gives each row the cells that merges cover. One bet across two cells could be meant for either or for both. */
export function underMerges(rows: readonly LaidRow[], merges: readonly Merge[]): readonly LaidRow[] {
  if (merges.length === 0) return rows
  const mergeAt = mergeFinder(merges)
  return rows.map((laid) => {
    const { row, header } = laid
    let { cells } = laid
    for (const [column, place] of header.places) {
      const merge = mergeAt(row, place)
      if (!merge || cells[column] === merge.shows) continue
      if (SHARED.includes(column)) {
        if (merge.left === place || isUnreadable(merge.shows)) cells = { ...cells, [column]: merge.shows }
      } else if (!(AFTER_FLOP.includes(column) && isFoldAcross(merge, laid))) {
        cells = { ...cells, [column]: hiddenBy(merge, row, place) }
      }
    }
    return cells === laid.cells ? laid : { ...laid, cells }
  })
}

/** "Fold" written across the rest of a seat's play, which then has nothing to hold. */
function isFoldAcross({ top, left, shows }: Merge, { row, header }: LaidRow): boolean {
  return top === row && left === header.places.get('flop') && wordOf(shows) === 'fold'
}

function hiddenBy({ top, left, bottom, right, shows }: Merge, row: number, place: number): Refusal {
  if (isUnreadable(shows)) return shows
  const range = `${nameCell(top, left)}:${nameCell(bottom, right)}`
  return { code: 'bad-sheet.merged', values: { cell: nameCell(row, place), range } }
}

/** For rows asked about from the top down. It never visits the cells of a merge, which may span the whole sheet. */
function mergeFinder(merges: readonly Merge[]): (row: number, place: number) => Merge | undefined {
  const lowestFirst = merges.toSorted((one, other) => other.top - one.top)
  const ahead = new Map<number, Merge[]>()
  return (row, place) => {
    const column =
      ahead.get(place) ?? lowestFirst.filter(({ left, right }) => left <= place && place <= right)
    ahead.set(place, column)
    while ((column.at(-1)?.bottom ?? row) < row) column.pop()
    const next = column.at(-1)
    return next && next.top <= row ? next : undefined
  }
}
