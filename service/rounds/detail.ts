import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { accountsOf, type BetAccount, openMispays } from '#core/books/mispays.ts'
import { gameOf } from '#core/games/games.ts'
import type { Currency } from '#core/money/format.ts'
import type { BookedBet } from '#core/round/booking.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Settings } from '#core/table/settings.ts'
import { type Answer, findAnswers } from '#db/answers.ts'
import { findRounds } from '#db/history.ts'
import { lateStakesOf, type StoredLateStake } from '#db/late-stakes.ts'
import type { Ledger } from '#db/ledger.ts'
import type { Device } from '#db/pairings.ts'
import { findTests } from '#db/table-tests.ts'
import { type Mispay, mispaysOfRound } from '#db/mispays.ts'
import { betsOf, type Note, notesOf, type Version, versionsOf } from '#db/round-detail.ts'
import { readRound, type Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { dealerAsOf } from '#db/shift-results.ts'
import { closeOf } from '#db/shifts.ts'

export interface SettledRound extends Round {
  readonly versions: readonly Version[]
  readonly current: Version
  readonly players: BySeat<string>
}

export interface RoundDetail extends SettledRound {
  readonly settings: Settings
  /** What its amounts are in. Practice chips are plain chips, whatever the table's unit. */
  readonly currency: Currency
  /** It cannot be put right under the table's present unit. */
  readonly inOtherUnit: boolean
  readonly bets: readonly (BookedBet & { seat: Seat })[]
  readonly mispays: readonly Mispay[]
  /** Those not yet made good. */
  readonly openMispays: readonly Mispay[]
  /** For each bet, when its chips were cut and what is still owed on it. */
  readonly accounts: readonly BetAccount[]
  /** The dealer that its shift's report names, once that shift is closed. */
  readonly reported: { readonly shift: number; readonly dealer: string | null } | null
  /** What the trainee said before the payout was shown. */
  readonly answer: Answer | null
  /** Stakes that the dealer changed once cards were known. */
  readonly lateStakes: readonly StoredLateStake[]
  readonly notes: readonly Note[]
  readonly earlier: number | null
  readonly later: number | null
}

export function settledRound(ledger: Ledger, number: number): SettledRound {
  const round = readRound(ledger, number)
  const versions = versionsOf(ledger, number)
  const current = versions.at(-1)
  if (!round || !current) refuse('books.no-round', { round: number })
  // From every version, so that a seat taken out by one correction and put back by the next keeps its name.
  const named = versions.flatMap(({ seats }) =>
    seats.flatMap(({ seat, player }) => (player ? [[seat, player]] : [])),
  )
  return { ...round, versions, current, players: Object.fromEntries(named) as BySeat<string> }
}

/** Amounts are never converted, so dollars cannot be booked in a shift of yen. */
export function isInOtherUnit(ledger: Ledger, { game, table, settingsId }: Round): boolean {
  return (
    gameOf(game).banked &&
    readSettings(ledger, settingsId).currency !== readSettings(ledger.at(table)).currency
  )
}

export function betAccounts(ledger: Ledger, { number, versions }: SettledRound): BetAccount[] {
  const settled = versions.map((each) => ({ ...each, bets: betsOf(ledger, number, each.version) }))
  return accountsOf(settled, mispaysOfRound(ledger, number))
}

function reportedDealer(ledger: Ledger, { number, versions }: SettledRound): RoundDetail['reported'] {
  const shift = known(versions[0]).shiftId
  return closeOf(ledger, shift) ? { shift, dealer: dealerAsOf(ledger, number, shift) } : null
}

export function roundDetail(ledger: Ledger, number: number, device?: Device): RoundDetail {
  const round = settledRound(ledger, number)
  const settings = readSettings(ledger, round.settingsId)
  const order = gameOf(round.game).bets
  const mispays = mispaysOfRound(ledger, number)
  const next = (way: 'ASC' | 'DESC'): number | null =>
    findRounds(ledger, { table: round.table }, { after: number, order: way, limit: 1 })[0] ?? null
  return {
    ...round,
    settings,
    currency: gameOf(round.game).banked ? settings.currency : 'chips',
    lateStakes: lateStakesOf(ledger, 'round', number),
    inOtherUnit: isInOtherUnit(ledger, round),
    bets: betsOf(ledger, number, round.current.version).sort(
      (one, other) => order.indexOf(one.bet) - order.indexOf(other.bet),
    ),
    openMispays: openMispays(mispays),
    accounts: betAccounts(ledger, round),
    reported: reportedDealer(ledger, round),
    mispays,
    answer: answerSeenOn(device, ledger, findAnswers(ledger, 'round', number)[0]),
    notes: notesOf(ledger, number),
    earlier: next('DESC'),
    later: next('ASC'),
  }
}

/** While a trainee is being tested, no paired device but their table's is shown what they said. */
export function answerSeenOn(
  device: Device | undefined,
  ledger: Ledger,
  answer: Answer | undefined,
): Answer | null {
  const [test] = device && answer?.test ? findTests(ledger, 'id', answer.test) : []
  return test && !test.ending && test.table !== device?.table ? null : (answer ?? null)
}
