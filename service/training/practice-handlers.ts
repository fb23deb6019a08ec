import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { actSchema } from '#core/practice/terms.ts'
import { nameSchema } from '#core/round/name.ts'
import { practicePlanSchema } from '#core/school/practice-plan.ts'
import { knownName } from '#db/people.ts'
import { command, idSchema, query } from '../calls/handler.ts'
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
  ),

  /** Starts a sitting of one earlier round, which goes on no record, and gives its id. */
  'practice.again': command(idSchema, (context, again) => {
    const [, { name, plan, settingsId }] = roundToReview(context.ledger, again)
    return startPractice(context, {
      name,
      settingsId,
      again,
      test: null,
      plan: { ...plan, length: 1, unit: 'rounds' },
    })
  }),

  /** A sitting, with its table as the trainee sees it until it ends. */
  'practice.view': query(idSchema, ({ ledger, now }, id) => {
    const practice = practiceNumbered(ledger, id)
    return { ...headingOf(ledger, practice), dealing: dealingOf(ledger, practice, now) }
  }),

  /** Does one thing at that table, if it is still at the `position` that the view gave. */
  'practice.act': command(placed.extend({ act: actSchema }), (context, { id, position, act: done }) => {
    const practice = practiceNumbered(context.ledger, id)
    if (act(context, practice, position, done) && practice.test !== null) finishTest(context)
  }),

  /** Takes back the real cards that were keyed last. */
  'practice.take-back': command(placed, (context, { id, position }) =>
    takeBackCards(context, practiceNumbered(context.ledger, id), position),
  ),

  /** Stops or starts a sitting's clock. A test's cannot be stopped. */
  'practice.pause': command(
    z.strictObject({ id: idSchema, paused: z.boolean() }),
    (context, { id, paused }) => pause(context, practiceNumbered(context.ledger, id), paused),
  ),

  /** Ends a sitting early, unless it is a test. */
  'practice.end': command(idSchema, (context, id) => {
    const practice = practiceNumbered(context.ledger, id)
    endPractice(context, practice.test === null ? practice : refuse('practice.in-test'), 'abandoned')
  }),

  /** How a sitting went. */
  'practice.summary': query(idSchema, ({ ledger }, id) => summaryOf(ledger, id)),

  /** One of its rounds, act by act, by the id that the summary gives. */
  'practice.replay': query(idSchema, ({ ledger }, id) => replayOf(ledger, id)),
}
