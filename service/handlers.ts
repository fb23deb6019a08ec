import { accessHandlers } from './access/handlers.ts'
import { historyHandlers } from './history/handlers.ts'
import { holdemHandlers } from './holdem-bonus/handlers.ts'
import { ledgerHandlers } from './ledger/handlers.ts'
import { settingsHandlers } from './settings/handlers.ts'
import { shiftHandlers } from './shifts/handlers.ts'
import { tableHandlers } from './table/handlers.ts'
import { trainingHandlers } from './training/handlers.ts'
import { fileHandlers } from './transfer/file-handlers.ts'

/** Every command, query and job. A host carries these by name and knows none of them. */
export const HANDLERS = {
  ...tableHandlers,
  ...historyHandlers,
  ...shiftHandlers,
  ...settingsHandlers,
  ...accessHandlers,
  ...holdemHandlers,
  ...ledgerHandlers,
  ...trainingHandlers,
  ...fileHandlers,
}
