import type { Line } from './cells.ts'
import { findHeader } from './header.ts'
import { isPayoutSheet, type Remark } from './layout.ts'
import type { Merge } from './merges.ts'

/** One tab of a workbook, or the whole of a text file. */
export interface Tab {
  /** From the top down. */
  readonly lines: readonly Line[]
  readonly name?: string
  readonly hidden?: boolean
  readonly merges?: readonly Merge[]
  readonly delimiter?: string
}

/**
 * Every visible payout sheet, or failing that every hidden one. Where there is none, it is the tab that
 * comes nearest, so that the reader hears what that lacks.
 */
export function chooseTabs(tabs: readonly Tab[]): { chosen: Tab[]; remarks: Remark[] } {
  const sheets = tabs.filter(({ lines }) => isPayoutSheet(lines))
  const named = ({ lines }: Tab): number => findHeader(lines).places.size
  const chosen =
    [sheets.filter(({ hidden }) => !hidden), sheets].find((some) => some.length > 0) ??
    tabs.toSorted((one, other) => named(other) - named(one)).slice(0, 1)

  const told = tabs.flatMap((tab): Remark[] => {
    const name = tab.name ?? ''
    if (chosen.includes(tab)) return [{ kind: 'tab', name }]
    if (sheets.includes(tab)) return [{ kind: 'hidden-tab', name }]
    return tab.hidden || tab.lines.length === 0 ? [] : [{ kind: 'other-tab', name }]
  })
  return { chosen, remarks: told.length > 1 ? told : [] }
}
