import { accessHandlers } from './access/handlers.ts'
import { cameraHandlers } from './camera/handlers.ts'
import { sampleHandlers, sampleSteps } from './demo/handlers.ts'
import { examHandlers } from './exams/handlers.ts'
import { historyHandlers } from './history/handlers.ts'
import { holdemHandlers } from './holdem-bonus/handlers.ts'
import { ledgerHandlers } from './ledger/handlers.ts'
import { ledgerSteps } from './ledger/steps.ts'
import { peopleHandlers } from './people/handlers.ts'
import { schoolHandlers } from './school/handlers.ts'
import { settingsHandlers } from './settings/handlers.ts'
import { shiftHandlers } from './shifts/handlers.ts'
import { tableHandlers } from './table/handlers.ts'
import { termHandlers } from './term/handlers.ts'
import { trainingHandlers } from './training/handlers.ts'
import { practiceHandlers } from './training/practice-handlers.ts'
import { fileHandlers } from './transfer/file-handlers.ts'
import { transferHandlers } from './transfer/handlers.ts'

/** Every command, query and job. A host carries these by name and knows none of them. */
export const HANDLERS = {
  ...tableHandlers,
  ...cameraHandlers,
  ...historyHandlers,
  ...shiftHandlers,
  ...settingsHandlers,
  ...schoolHandlers,
  ...peopleHandlers,
  ...accessHandlers,
  ...holdemHandlers,
  ...ledgerHandlers,
  ...transferHandlers,
  ...sampleHandlers,
  ...trainingHandlers,
  ...practiceHandlers,
  ...examHandlers,
  ...termHandlers,
  ...fileHandlers,
}

/** Jobs that only other handlers may start. */
export const INNER_JOBS = { ...ledgerSteps, ...sampleSteps }
