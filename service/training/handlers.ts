import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { LANGUAGES } from '#core/device/preferences.ts'
import { LONGEST_ANSWER_MS, callsSchema } from '#core/drills/answers.ts'
import { DRILLS, generate, mistakesIn, recipeSchema, topicSchema } from '#core/games/drills.ts'
import { nameSchema } from '#core/round/name.ts'
import { seatSchema } from '#core/round/seat.ts'
import { reasonSchema } from '#core/round/void.ts'
import { chooseRecipe } from '#core/school/choose.ts'
import { standardSchema } from '#core/school/standard.ts'
import { LEAVES, procedureSchema, testPlanSchema } from '#core/school/table-test.ts'
import { addAnswer, addExcuse, findAnswers } from '#db/answers.ts'
import { knownName } from '#db/people.ts'
import { readStandard, setStandard } from '#db/school.ts'
import { readSettings } from '#db/settings.ts'
import { findTests } from '#db/table-tests.ts'
import { changeTable, readTable } from '#db/table.ts'
import { translator } from '#locales/phrases/translator.ts'
import {
  type Access,
  command,
  DEALER,
  EVERYONE,
  idSchema,
  job,
  log,
  nothing,
  OF_THE_NAMED,
  PIT,
  query,
  STAFF,
  SUPERVISED,
  supervisorOf,
} from '../calls/handler.ts'
import { weakSpotsOf } from '../practice/weak-spots.ts'
import { answerSeenOn } from '../rounds/detail.ts'
import { dropEmptyRound, openRound } from '../rounds/open-round.ts'
import { isSample } from '../system/paths.ts'
import { classRows } from './class-sheet.ts'
import { answerRound, callSeat, keepCalls } from './pay-first.ts'
import { homeOf } from './home.ts'
import { classOf, progressOf } from './progress.ts'
import { testResult } from './results.ts'
import { allowInTest, answerTest, markProcedure, startTest, stopTest, testQuestion } from './tests.ts'

const timed = callsSchema.extend({
  ms: callsSchema.shape.ms.transform((ms) => Math.min(Math.round(ms), LONGEST_ANSWER_MS)),
})

const nextSchema = recipeSchema.pick({ level: true, seed: true }).extend({
  name: nameSchema,
  drill: z.enum(DRILLS).nullable(),
  cure: topicSchema.optional(),
  among: z.array(z.enum(DRILLS)).min(1).max(DRILLS.length).optional(),
})

const FRESH: Access = { fresh: ['table', 'sitting'] }

export const trainingHandlers = {
  /** Switches pay first on or off, between rounds. */
  'table.pay-first': command(
    z.boolean(),
    (context, payFirst) => {
      // Switching it during a round would show the answer, or ask for one that has been seen.
      dropEmptyRound(context)
      if (openRound(context.ledger)) refuse('training.mid-round')
      if (payFirst && !readTable(context.ledger).dealer) refuse('training.no-trainee')
      changeTable(context.ledger, { payFirst })
    },
    STAFF,
  ),

  /** Keeps a trainee's calls on the seat that is up, and with the last of them makes them final. */
  'table.call-seat': command(timed.extend({ seat: seatSchema }), callSeat, { ...FRESH, ...DEALER }),

  /** Keeps unfinished calls for `table.answer`. */
  'table.keep-calls': command(timed, keepCalls, { ...FRESH, ...DEALER }),

  /** Marks a trainee's calls on the whole round in progress, unless a seat has been called by itself. */
  'table.answer': command(timed, answerRound, { ...FRESH, ...DEALER }),

  /** A trainee's next question, with the recipe that makes it. With no `drill`, it is from those `among`, or else from the seven that a test has. */
  'drill.next': query(
    nextSchema,
    ({ ledger }, { name, drill, level, seed, cure, among }) => {
      // One kind alone would have one answer: a board that plays is always a tie.
      const recipe = cure
        ? chooseRecipe(seed, level, cure.drill, [cure])
        : chooseRecipe(seed, level, drill, weakSpotsOf(ledger, knownName(ledger, name)), among)
      return { recipe, question: generate(recipe, readSettings(ledger)) }
    },
    OF_THE_NAMED,
  ),

  /** Marks and records the answer to a recipe's question. */
  'drill.answer': command(
    timed.extend({ name: nameSchema, recipe: recipeSchema }),
    ({ ledger, now }, { name, recipe, answers, ms }) => {
      const question = generate(recipe, readSettings(ledger))
      const topic = { drill: recipe.drill, hard: recipe.hard }
      const id = addAnswer(ledger, {
        at: now,
        name,
        round: null,
        test: null,
        topic,
        question,
        answers,
        mistakes: mistakesIn(question, answers),
        ms,
      })
      return known(findAnswers(ledger, 'id', id)[0])
    },
    OF_THE_NAMED,
  ),

  /** A recorded answer, by its id. */
  'answer.read': query(
    idSchema,
    ({ ledger, device }, id) => {
      const answer =
        answerSeenOn(device, ledger, findAnswers(ledger, 'id', id)[0]) ?? refuse('training.nothing-asked')
      return answer.test && !answer.round && !testResult(ledger, answer.test).ending
        ? refuse('training.nothing-asked')
        : answer
    },
    { ...EVERYONE, whose: (ledger, id) => findAnswers(ledger, 'id', id)[0]?.name ?? null },
  ),

  /** Strikes an answer from a trainee's record. */
  'answer.excuse': command(
    z.strictObject({ id: idSchema, reason: reasonSchema }),
    (context, { id, reason }) => {
      const answer = findAnswers(context.ledger, 'id', id)[0] ?? refuse('training.nothing-asked')
      if (answer.excused) refuse('books.no-change')
      addExcuse(context.ledger, id, context.now, supervisorOf(context), reason)
      log(context, 'excused', { name: answer.name, reason })
    },
    { ...SUPERVISED, ...STAFF },
  ),

  /** Starts a test, and abandons any that is being sat. */
  'test.start': command(
    z.strictObject({ name: nameSchema, plan: testPlanSchema }),
    (context, { name, plan }) => startTest(context, { name: knownName(context.ledger, name), plan }),
    { ...SUPERVISED, ...STAFF },
  ),

  /** The next question of the test that is being sat. */
  'test.question': query(nothing, ({ ledger }) => testQuestion(ledger), DEALER),

  /** Answers that question. */
  'test.answer': command(timed.extend({ index: z.int().min(0) }), answerTest, DEALER),

  /** Records that a supervisor allowed other screens, a ruling, or a change of dealer or game during the test. */
  'test.allow': command(z.enum(LEAVES), allowInTest, { ...SUPERVISED, ...STAFF }),

  /** Abandons the test, unless its time has already ended it, and gives its id. */
  'test.stop': command(nothing, stopTest, STAFF),

  /** Ends a test at the table with the supervisor's marks, and gives its id. */
  'test.mark-procedure': command(procedureSchema, markProcedure, { ...SUPERVISED, ...STAFF }),

  /** A test by its id, with its incidents, and its answers once it has ended. */
  'test.result': query(
    idSchema,
    ({ ledger, device }, id) => {
      const test = testResult(ledger, id)
      // The seed would give every question.
      return device && !test.ending ? { ...test, plan: { ...test.plan, seed: 0 } } : test
    },
    {
      ...EVERYONE,
      whose: (ledger, id) => findTests(ledger, 'id', id)[0]?.name ?? null,
    },
  ),

  /** Each trainee's totals. */
  'class.trainees': job(nothing, ({ ledger }) => classOf(ledger()), PIT),

  /** One trainee's record, by name. */
  'class.progress': query(nameSchema, ({ ledger }, name) => progressOf(ledger, knownName(ledger, name)), {
    ...EVERYONE,
    whose: (_, name) => name,
  }),

  /** How a trainee is doing lately, what to practise next, and the sittings that they have not finished. */
  'class.home': query(nameSchema, ({ ledger }, name) => homeOf(ledger, knownName(ledger, name)), {
    ...EVERYONE,
    whose: (_, name) => name,
  }),

  /** The accuracy and the pace that the school expects. */
  'class.standard': query(nothing, ({ ledger }) => readStandard(ledger), EVERYONE),

  /** Sets them. */
  'class.set-standard': command(standardSchema, ({ ledger }, standard) => setStandard(ledger, standard), {
    ...SUPERVISED,
    ...PIT,
  }),

  /** Writes each trainee's totals as CSV, or only those of `names`, and gives the file's ticket. */
  'class.export': job(
    z
      .enum(LANGUAGES)
      .or(z.strictObject({ language: z.enum(LANGUAGES), names: z.array(nameSchema).max(500) })),
    async ({ ledger, exchange }, asked) => {
      const { language, names } = typeof asked === 'string' ? { language: asked, names: undefined } : asked
      const trainees = classOf(ledger()).filter(({ name }) => names?.includes(name) ?? true)
      const { CSV_START, csvLines } = await import('../files/csv.ts')
      const rows = classRows(translator(language), trainees, isSample(ledger().path))
      return exchange.put([CSV_START, csvLines(rows)])
    },
    PIT,
  ),
}
