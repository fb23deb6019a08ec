import type { Step } from '#core/round/entries.ts'
import { readTable } from '#db/table.ts'
import type { Context } from '../calls/handler.ts'
import { readStep } from '../rounds/steps.ts'
import { enter } from './dealing.ts'
import { recogniseSeat } from './recognise.ts'

/** One step, as a caller sent it. */
export function enterSent(context: Context, sent: Step, approved: boolean): void {
  const step = readStep(readTable(context.ledger).game, sent)
  enter(context, [{ step, at: context.now }], approved)
  // A seat may have had its name before it was taken.
  for (const fact of step === 'undo' ? [] : step) if (fact.type === 'join') recogniseSeat(context, fact.seat)
}
