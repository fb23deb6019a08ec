import { z } from 'zod'
import { LANGUAGES } from '#core/device/preferences.ts'
import { callsSchema } from '#core/drills/answers.ts'
import { nameSchema } from '#core/round/name.ts'
import { examPlanSchema } from '#core/school/exam.ts'
import { classListSchema } from '#core/school/people.ts'
import { findExams, forgetExam, savedExams } from '#db/exams.ts'
import { knownName } from '#db/people.ts'
import { translator } from '#locales/phrases/translator.ts'
import {
  command,
  EVERYONE,
  idSchema,
  job,
  log,
  nothing,
  OF_THE_NAMED,
  PIT,
  query,
  SUPERVISED,
} from '../calls/handler.ts'
import { workbookOf } from '../files/xlsx.ts'
import { answerPaper, candidateOf, examNumbered, paperOf, startPaper } from './papers.ts'
import { classResults, questionsOf, resultRows } from './results.ts'
import { closeExam, giveExtraTime, keepExam, setExam } from './setting.ts'

const whose = z.strictObject({ exam: idSchema, name: nameSchema })
const INSTRUCTOR = { ...SUPERVISED, ...PIT }
const LISTED = 50

export const examHandlers = {
  /** The saved exams, and the 50 that were last set, open ones first. */
  'exam.list': query(
    nothing,
    ({ ledger }) => ({
      saved: savedExams(ledger),
      set: findExams(ledger, 'latest', LISTED).map(({ id, at, plan, candidates, closedAt }) => ({
        id,
        at,
        plan,
        candidates,
        closedAt,
      })),
    }),
    PIT,
  ),

  /** Saves an exam for use again. `was` names the one that it replaces, and is `null` for a new one. */
  'exam.save': command(
    z.strictObject({ was: nameSchema.nullable(), plan: examPlanSchema }),
    keepExam,
    INSTRUCTOR,
  ),

  /** Removes a saved exam, by name. Its results stay. */
  'exam.forget': command(nameSchema, ({ ledger }, name) => forgetExam(ledger, name), INSTRUCTOR),

  /** Sets an exam for these trainees, with fresh questions under the table's rules and chips, and gives its id. */
  'exam.set': command(
    z.strictObject({ plan: examPlanSchema, names: classListSchema.min(1) }),
    setExam,
    INSTRUCTOR,
  ),

  /** Gives one candidate more minutes, even once theirs have run out. */
  'exam.extra-time': command(whose.extend({ minutes: z.int().min(1).max(600) }), giveExtraTime, INSTRUCTOR),

  /** Ends every paper as it stands, and shows the marks. */
  'exam.close': command(idSchema, closeExam, INSTRUCTOR),

  /** Each candidate's progress, and once it is closed their marks and the questions most missed. */
  'exam.results': query(idSchema, ({ ledger, now }, id) => classResults(ledger, now, id), PIT),

  /** Its questions, for printing. */
  'exam.questions': query(
    idSchema,
    ({ ledger }, id) => questionsOf(ledger, examNumbered(ledger, id)),
    INSTRUCTOR,
  ),

  /** Writes its results as xlsx, and gives the file's ticket. */
  'exam.export': job(
    z.strictObject({ exam: idSchema, language: z.enum(LANGUAGES) }),
    async ({ ledger, exchange, now }, { exam, language }) => {
      const t = translator(language)
      const rows = resultRows(t, classResults(ledger(), now, exam))
      return exchange.put([await workbookOf(ledger(), t, rows)])
    },
    PIT,
  ),

  /** The open exams with their candidates. A trainee's device is told of its own only. */
  'exam.open': query(
    nothing,
    ({ ledger, now, device }) => {
      const own = device?.name && knownName(ledger, device.name)
      return findExams(ledger, 'open', LISTED).flatMap((exam) => {
        const names = exam.candidates.filter((name) => !own || name === own)
        if (names.length === 0) return []
        return {
          id: exam.id,
          plan: exam.plan,
          candidates: names.map((name) => candidateOf(ledger, now, exam, name)),
        }
      })
    },
    EVERYONE,
  ),

  /** A candidate's paper, with the question that is up and the time that is left. */
  'exam.paper': query(whose, paperOf, OF_THE_NAMED),

  /** Notes that a supervisor opened the other screens of the console at which a candidate is sitting. */
  'exam.allow': command(
    whose,
    (context, { name }) => log(context, 'test-allowed', { name, leave: 'screens' }),
    INSTRUCTOR,
  ),

  /** Starts that candidate's clock. */
  'exam.start': command(whose, startPaper, OF_THE_NAMED),

  /** Answers the question that is up, whose `index` is the number answered so far. */
  'exam.answer': command(
    whose.extend({ index: z.int().min(0), answers: callsSchema.shape.answers }),
    answerPaper,
    OF_THE_NAMED,
  ),
}
