import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { actSchema } from '#core/practice/terms.ts'
import { nameSchema } from '#core/round/name.ts'
import { NO_TABLE } from '#core/school/exam.ts'
import { practicePlanSchema } from '#core/school/practice-plan.ts'
import { isTimeUp } from '#core/school/table-test.ts'
import type { Ledger } from '#db/ledger.ts'
import { knownName } from '#db/people.ts'
import type { Practice } from '#db/practices.ts'
import { findTests, type TableTest } from '#db/table-tests.ts'
import { type Access, atTable, command, EVERYONE, idSchema, OF_THE_NAMED, query } from '../calls/handler.ts'
import {
  act,
  endPractice,
  pause,
  practiceNumbered,
  startPractice,
  takeBackCards,
} from '../practice/sitting.ts'
import { replayOf, roundToReview, summaryOf } from '../practice/summary.ts'
import { dealingOf, headingOf } from '../practice/view.ts'
import { storedSettingsId } from '../rounds/open-round.ts'
import { finishTest } from './tests.ts'

const placed = z.strictObject({ id: idSchema, position: z.strictObject({ rounds: z.int(), acts: z.int() }) })

function testOf(ledger: Ledger, { test }: Practice): TableTest | undefined {
  return test === null ? undefined : findTests(ledger, 'id', test)[0]
}

/** A table's test is sat at that table, and is nobody's to play on their own device. */
function ownerOf(ledger: Ledger, id: number): string | { table: number } {
  const practice = practiceNumbered(ledger, id)
  const test = testOf(ledger, practice)
  return test && test.table !== NO_TABLE && !test.ending ? { table: test.table } : practice.name
}

const OF_THE_SITTING: Access<number> = { ...EVERYONE, whose: ownerOf }
const OF_THE_SITTING_AT: Access<{ id: number }> = {
  ...EVERYONE,
  whose: (ledger, { id }) => ownerOf(ledger, id),
}
const OF_THE_ROUND: Access<number> = { ...EVERYONE, whose: (ledger, id) => roundToReview(ledger, id)[1].name }

export const practiceHandlers = {
  /** Starts a sitting at the practice table, in place of the trainee's unfinished one, and gives its id. */
  'practice.start': command(
    z.strictObject({ name: nameSchema, plan: practicePlanSchema }),
    (context, { name, plan }) =>
      startPractice(context, {
        name: knownName(context.ledger, name),
        plan,
        settingsId: storedSettingsId(context),
        test: null,
        again: null,
      }),
    OF_THE_NAMED,
  ),

  /** Starts a sitting of one earlier round, which goes on no record, and gives its id. */
  'practice.again': command(
    idSchema,
    (context, again) => {
      const [, { name, plan, settingsId }] = roundToReview(context.ledger, again)
      return startPractice(context, {
        name,
        settingsId,
        again,
        test: null,
        plan: { ...plan, length: 1, unit: 'rounds' },
      })
    },
    OF_THE_ROUND,
  ),

  /** A sitting, with its table as the trainee sees it until it ends. */
  'practice.view': query(
    idSchema,
    ({ ledger, now }, id) => {
      const practice = practiceNumbered(ledger, id)
      return { ...headingOf(ledger, practice), dealing: dealingOf(ledger, practice, now) }
    },
    OF_THE_SITTING,
  ),

  /** Does one thing at that table, if it is still at the `position` that the view gave. */
  'practice.act': command(
    placed.extend({ act: actSchema }),
    (context, { id, position, act: done }) => {
      const practice = practiceNumbered(context.ledger, id)
      const test = testOf(context.ledger, practice)
      if (test?.table === NO_TABLE && isTimeUp(test, context.now)) refuse('exam.time-up')
      // An exam's paper ends only when the exam is closed.
      if (act(context, practice, position, done) && test && test.table !== NO_TABLE)
        finishTest(atTable(context, test.table))
    },
    OF_THE_SITTING_AT,
  ),

  /** Takes back the real cards that were keyed last. */
  'practice.take-back': command(
    placed,
    (context, { id, position }) => takeBackCards(context, practiceNumbered(context.ledger, id), position),
    OF_THE_SITTING_AT,
  ),

  /** Stops or starts a sitting's clock. A test's cannot be stopped. */
  'practice.pause': command(
    z.strictObject({ id: idSchema, paused: z.boolean() }),
    (context, { id, paused }) => pause(context, practiceNumbered(context.ledger, id), paused),
    OF_THE_SITTING_AT,
  ),

  /** Ends a sitting early, unless it is a test. */
  'practice.end': command(
    idSchema,
    (context, id) => {
      const practice = practiceNumbered(context.ledger, id)
      endPractice(context, practice.test === null ? practice : refuse('practice.in-test'), 'abandoned')
    },
    OF_THE_SITTING,
  ),

  /** How a sitting went. */
  'practice.summary': query(idSchema, ({ ledger }, id) => summaryOf(ledger, id), OF_THE_SITTING),

  /** One of its rounds, act by act, by the id that the summary gives. */
  'practice.replay': query(idSchema, ({ ledger }, id) => replayOf(ledger, id), OF_THE_ROUND),
}
