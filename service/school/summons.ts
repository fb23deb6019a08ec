import { known } from '#core/base/invariant.ts'
import { attempt, type Refusal, refuse, Refused } from '#core/base/refusal.ts'
import type { Step } from '#core/round/entries.ts'
import { latestRevision } from '#db/revisions.ts'
import { keepSummons, readSummons } from '#db/summons.ts'
import { type Context, log, signerOf, supervisorOf } from '../calls/handler.ts'
import { openRound } from '../rounds/open-round.ts'
import { confirm, reasonsToSign } from '../table/dealing.ts'
import { enterSent } from '../table/enter-sent.ts'

function carryOut(context: Context, step: Step | null, approved: boolean): void {
  if (step === null) confirm(context, approved)
  else enterSent(context, step, approved)
}

/** Found by trying it unsigned, so that the supervisor reads the host's reason and not the asking device's. */
function whySigned(context: Context, step: Step | null): Refusal {
  const tried = attempt(() =>
    context.ledger.transaction(() => {
      carryOut(context, step, false)
      refuse('books.no-change')
    }),
  )
  if (tried.ok) throw new Error('Broken invariant: a trial was kept')
  if (/^(needs-approval|out-of-limit)/.test(tried.refusal.code)) return tried.refusal
  throw new Refused(tried.refusal)
}

/** Returns the request's id. */
export function askToSign(context: Context, step: Step | null): number {
  const { ledger, now } = context
  const id = latestRevision(ledger)
  const why = whySigned(context, step)
  const also = step === null ? reasonsToSign(ledger, known(openRound(ledger))).slice(1) : []
  keepSummons(ledger, { id, at: now, asks: { step, why, also }, answer: null })
  return id
}

export function callSupervisor({ ledger, now }: Context, calling: boolean): void {
  if (calling) keepSummons(ledger, { id: latestRevision(ledger), at: now, asks: null, answer: null })
  // An answer that crossed with this is still for the dealer to see.
  else if (!readSummons(ledger)?.answer) keepSummons(ledger, null)
}

/** The host does what was asked, so the signature never reaches the table's device. */
export function answerSummons(context: Context, { id, sign }: { id: number; sign: boolean }): void {
  const { ledger } = context
  const summons = readSummons(ledger)
  if (summons?.id !== id || summons.answer) refuse('school.answered')
  const { asks } = summons
  const by = asks ? supervisorOf(context) : signerOf(context)
  if (asks && sign) carryOut(context, asks.step, true)
  else if (asks) log(context, 'signature-refused', {})
  keepSummons(ledger, { ...summons, answer: { by, signed: sign && asks !== null } })
}
