import { z } from 'zod'
import { periodSchema } from '#core/base/period.ts'
import { LANGUAGES } from '#core/device/preferences.ts'
import { SKILLS } from '#core/drills/skills.ts'
import { nameSchema } from '#core/round/name.ts'
import { commentSchema } from '#core/school/report-card.ts'
import { tableSchema } from '#core/table/tables.ts'
import { knownName } from '#db/people.ts'
import { addComment } from '#db/report-cards.ts'
import { translator } from '#locales/phrases/translator.ts'
import { command, job, PIT, SUPERVISED, supervisorOf } from '../calls/handler.ts'
import { workbookOf } from '../files/xlsx.ts'
import { periodReport } from './period-report.ts'
import { periodRows } from './period-sheet.ts'
import { handsBehind, reportCard } from './report-card.ts'

const ofTables = periodSchema.extend({ table: tableSchema.nullable() })
const ofTrainee = periodSchema.extend({ name: nameSchema })

export const termHandlers = {
  /** A report card for each of these trainees, for the period. */
  'card.read': job(
    periodSchema.extend({ names: z.array(nameSchema).max(500) }),
    ({ ledger }, { names, ...period }) =>
      ledger().transaction(() =>
        names.map((name) => reportCard(ledger(), knownName(ledger(), name), period)),
      ),
    PIT,
  ),

  /** Up to 200 of the answers and practice rounds behind a card's figure for a skill, or with `null` for the practice table. */
  'card.hands': job(
    ofTrainee.extend({ skill: z.enum(SKILLS).nullable() }),
    ({ ledger }, { name, skill, ...period }) =>
      handsBehind(ledger(), knownName(ledger(), name), period, skill),
    PIT,
  ),

  /** Writes the instructor's comments for the period, in place of any. */
  'card.comment': command(
    ofTrainee.extend({ text: commentSchema }),
    (context, { name, text, ...period }) => {
      const { ledger, now } = context
      addComment(ledger, knownName(ledger, name), period, { at: now, text, by: supervisorOf(context) })
    },
    { ...SUPERVISED, ...PIT },
  ),

  /** The rounds and shifts of a period, at one table or with `null` at all, each unit apart. */
  'period.report': job(
    ofTables,
    ({ ledger }, scope) => ledger().transaction(() => periodReport(ledger(), scope)),
    PIT,
  ),

  /** Writes that as xlsx, and gives the file's ticket. */
  'period.export': job(
    ofTables.extend({ language: z.enum(LANGUAGES) }),
    async ({ ledger, exchange }, { language, ...scope }) => {
      const t = translator(language)
      const rows = periodRows(
        t,
        scope,
        ledger().transaction(() => periodReport(ledger(), scope)),
      )
      return exchange.put([await workbookOf(ledger(), t, rows)])
    },
    PIT,
  ),
}
