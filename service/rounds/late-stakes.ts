import { refuse, type Values } from '#core/base/refusal.ts'
import { gameOf } from '#core/games/games.ts'
import { showAmount } from '#core/money/format.ts'
import { bySeat, isSameChange, type LateStake, lateStakes } from '#core/round/late-stakes.ts'
import { addLateStake, lateStakeSigner } from '#db/late-stakes.ts'
import { addNote } from '#db/round-detail.ts'
import type { Round } from '#db/rounds.ts'
import { readTable } from '#db/table.ts'
import { type Context, log } from '../calls/handler.ts'

/** Refuses entries that make a new late change, unless they are `approved`. Putting a stake back needs nobody. */
export function signLateStakes(
  context: Context,
  round: Round,
  entries: Round['entries'],
  approved: boolean,
): void {
  const earlier = lateStakesIn(round)
  const fresh = lateStakesIn({ ...round, entries: [...round.entries, ...entries] }).filter(
    (late) => !earlier.some((each) => isSameChange(each, late)),
  )
  for (const [first] of bySeat(fresh)) {
    if (!approved) refuse('needs-approval.late-stake', { ...valuesOf(first), bet: first.bet })
    log(context, 'approved-late-stake', { round: round.number, ...valuesOf(first), stake: first.bet })
  }
}

export function lateStakesIn({ game, rules, entries }: Round): LateStake[] {
  return lateStakes(gameOf(game), rules, entries)
}

/** Keeps the late stakes of a round that is leaving the table, and flags it. */
export function keepLateStakes(
  context: Context,
  round: Round,
  { shiftId, cleared }: { shiftId: number; cleared: boolean },
): void {
  const { ledger, now: at } = context
  const seats = bySeat(lateStakesIn(round))
  const number = cleared ? null : round.number
  for (const changes of seats) {
    const [first] = changes
    const by = lateStakeSigner(ledger, round, first.seat)
    for (const late of changes) addLateStake(ledger, { ...late, round: number, shiftId, at, by })
    const details = { ...(number && { round: number }), ...valuesOf(first), stake: first.bet }
    log(context, 'late-stake', details, readTable(ledger).dealer)
  }
  if (number && seats.length > 0) addNote(ledger, number, { at, text: '', flag: 1, by: null })
}

function valuesOf({ seat, before, after }: LateStake): Values {
  return { seat, before: showAmount(before), after: showAmount(after) }
}
