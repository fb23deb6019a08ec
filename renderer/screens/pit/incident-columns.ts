import { t } from '#renderer/ui/words/words.ts'

const INCIDENTS = ['voids', 'corrections', 'mispays'] as const
type Row = Readonly<Record<(typeof INCIDENTS)[number], number>>

/** For a `ResultTable`. */
export function incidentColumns(): Record<string, (row: Row) => number> {
  return Object.fromEntries(INCIDENTS.map((each) => [t(`report.${each}`), (row: Row) => row[each]]))
}
