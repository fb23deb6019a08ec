import type { TableView } from '#service/protocol.ts'

/** The screen on which a test is sat. */
export function homeOfTest({ plan, practice }: NonNullable<TableView['test']>): string {
  if (practice) return `/training/sitting/${practice}`
  return plan.kind === 'table' ? '/table' : '/training/test'
}
