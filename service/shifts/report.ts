import { refuse } from '#core/base/refusal.ts'
import { isSameBet } from '#core/books/mispays.ts'
import { type TrayBooks, trayBooks, type TrayCount, type TrayFigures } from '#core/books/tray.ts'
import { GAME_IDS, type GameId, gameOf } from '#core/games/games.ts'
import { coinOf, type Currency } from '#core/money/format.ts'
import { type Total, total } from '#core/money/money.ts'
import type { Settings } from '#core/table/settings.ts'
import { chainHead, makeLink } from '#db/chain.ts'
import { lateStakesOf, type StoredLateStake } from '#db/late-stakes.ts'
import type { Ledger } from '#db/ledger.ts'
import { latestMispays, type Mispay, mispaysOfRound } from '#db/mispays.ts'
import { readRuleSet } from '#db/rule-sets.ts'
import { readSettings } from '#db/settings.ts'
import * as results from '#db/shift-results.ts'
import {
  type BlindCount,
  blindCountsOf,
  closeOf,
  hasBookings,
  type Movement,
  movementsOf,
  readShift,
  type Shift,
  trayCountOf,
  trayFigures,
} from '#db/shifts.ts'
import { HOUR } from '../system/durations.ts'
import { type Handover, handoverOf } from './handover.ts'

export interface DealerRow extends results.ResultRow {
  readonly voids: number
  readonly corrections: number
  readonly mispays: number
}

export interface ShiftReport {
  readonly shift: Shift
  readonly settings: Settings
  readonly rounds: number
  /** Whether any chips have moved in it. */
  readonly booked: boolean
  readonly byGame: readonly { game: GameId; rounds: number }[]
  /** From the first round's first entry to the last one's confirmation. */
  readonly roundsAnHour: number | null
  readonly staked: Total
  /** What the house would expect from these stakes, against players who never err. */
  readonly theoretical: Total
  readonly tray: TrayFigures & TrayBooks
  readonly counts: Readonly<Record<'opening' | 'closing', TrayCount | null>>
  /** The opening count set against the last closing count. */
  readonly handover: Handover | null
  readonly blindCounts: readonly BlindCount[]
  /** What was said of the variance at the close. */
  readonly note: string | null
  readonly movements: readonly Movement[]
  readonly byBet: readonly results.ResultRow[]
  readonly byPlayer: readonly results.ResultRow[]
  /** Games between players. `houseNet` is here what each player lost to the others. */
  readonly practice: readonly results.ResultRow[]
  readonly byDealer: readonly DealerRow[]
  readonly lateStakes: readonly StoredLateStake[]
  readonly voids: ReturnType<typeof results.voidsOf>
  readonly revisions: readonly results.Revision[]
  /** Changes to its rounds after the close, which History shows and these figures do not. */
  readonly sinceClose: readonly results.Revision[]
  readonly mispays: readonly Mispay[]
  /** Each mispay record made after the close on a round that it reports, such as one that makes a mispay good. */
  readonly mispaysSinceClose: readonly Mispay[]
  readonly running: ReturnType<typeof results.runningResult>
  /** As it stood at the close, or now for a shift in progress. */
  readonly chainHead: string
}

export function inOrderOfBets(rows: readonly results.ResultRow[]): results.ResultRow[] {
  const bets = GAME_IDS.flatMap((game) => gameOf(game).bets)
  return rows.toSorted((one, other) => bets.indexOf(one.name ?? '') - bets.indexOf(other.name ?? ''))
}

export function shiftReport(anywhere: Ledger, id: number): ShiftReport {
  const shift = readShift(anywhere, id) ?? refuse('books.no-shift')
  const ledger = anywhere.at(shift.table)
  const close = closeOf(ledger, id)
  const figures = trayFigures(ledger, id)
  const byGame = results.roundsByGame(ledger, id)
  const rounds = byGame.reduce((count, each) => count + each.rounds, 0)
  const span = Math.max(...byGame.map(({ until }) => until)) - Math.min(...byGame.map(({ from }) => from))
  const byBet = inOrderOfBets(results.resultsByBet(ledger, id))
  const revisions = results.revisionsOf(ledger, id)
  const mispays = latestMispays(ledger, id)
  const settings = readSettings(ledger, close?.settingsId)
  return {
    ...{ shift, settings, rounds, byGame, byBet, revisions, mispays },
    roundsAnHour: span > 0 && shift.source !== 'import' ? (rounds * HOUR) / span : null,
    staked: total(byBet.map(({ staked }) => staked)),
    theoretical: theoreticalWin(ledger, id, settings.currency),
    tray: { ...figures, ...trayBooks(figures) },
    counts: { opening: trayCountOf(ledger, id, 'opening'), closing: trayCountOf(ledger, id, 'closing') },
    booked: hasBookings(ledger, id),
    handover: handoverOf(ledger, id, figures.opening),
    blindCounts: blindCountsOf(ledger, id),
    note: close?.note ?? null,
    sinceClose: results.revisionsSince(ledger, id),
    mispaysSinceClose: results.mispaysSince(ledger, id),
    movements: movementsOf(ledger, id),
    byPlayer: results.resultsByPlayer(ledger, id, 'house'),
    practice: results.resultsByPlayer(ledger, id, 'practice'),
    byDealer: dealerRows(ledger, id, revisions, mispays),
    lateStakes: lateStakesOf(ledger, 'shift', id),
    voids: results.voidsOf(ledger, id),
    running: results.runningResult(ledger, id),
    chainHead: makeLink(close ?? chainHead(ledger)),
  }
}

function theoreticalWin(ledger: Ledger, shift: number, currency: Currency): Total {
  const stakes = results.stakesByRules(ledger, shift)
  const win = stakes.reduce(
    (all, { game, ruleSet, bet, staked }) =>
      all + Number(staked) * gameOf(game).edgeOn(bet, readRuleSet(ledger, game, ruleSet)),
    0,
  )
  const coin = coinOf(currency)
  return `${BigInt(Math.round(win / coin) * coin)}`
}

function dealerRows(
  ledger: Ledger,
  shift: number,
  revisions: results.Revision[],
  mispays: Mispay[],
): DealerRow[] {
  const dealerOf = ({ round }: { round: number }): string | null => results.dealerAsOf(ledger, round, shift)
  // A mispay counts once, in the shift that first recorded it, unless that shift also withdrew it.
  const counted = mispays.filter((mispay) => {
    const first = mispaysOfRound(ledger, mispay.round).find((each) => isSameBet(each, mispay))
    return first?.shiftId === shift && mispay.paid !== mispay.due
  })
  const mispaidBy = counted.map(dealerOf)
  const correctedFor = revisions.filter(({ kind }) => kind === 'correction').map(dealerOf)
  const dealt = results.resultsByDealer(ledger, shift)
  return [...new Set([...dealt.map(({ name }) => name), ...mispaidBy])]
    .map((name) => ({
      ...(dealt.find((row) => row.name === name) ?? {
        name,
        count: 0,
        staked: '0' as const,
        houseNet: '0' as const,
        voids: 0,
      }),
      corrections: correctedFor.filter((each) => each === name).length,
      mispays: mispaidBy.filter((each) => each === name).length,
    }))
    .filter((row) => row.count + row.corrections + row.mispays > 0)
}
