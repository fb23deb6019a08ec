import { known } from '../base/invariant.ts'
import { minus, type Money, sum, ZERO } from '../money/money.ts'
import type { Seat } from '../round/seat.ts'

// What a seat is owed on a bet is what is due less what it was paid. Both are the player's gain.

export interface Payment {
  readonly due: Money
  readonly paid: Money
  readonly madeGood: boolean
}

export interface BetAt {
  readonly seat: Seat
  readonly bet: string
}

/** What a dealer says that they really paid, while the round is still open. It is booked with the round. */
export type StartedMispay = BetAt & Omit<Payment, 'due'>

/** A later record of the same bet replaces an earlier one: that is how a mispay is made good, or withdrawn. */
export interface BookedMispay extends BetAt, Payment {
  readonly shiftId: number
  readonly at: number
  /** The version of the round whose chips were cut wrongly. Ledger version 1 did not say. */
  readonly cut: number | null
  /** The correction that wrote this record, as a version of the round. */
  readonly restatedBy: number | null
}

/** One settlement of a round. */
export interface Settled {
  readonly version: number
  readonly shiftId: number
  readonly at: number
  readonly bets: readonly (BetAt & { readonly net: Money })[]
}

/** A time that chips were cut for a bet: at the payout, or for a correction. */
export interface Cut {
  readonly version: number
  readonly shiftId: number
  readonly due: Money
  readonly records: readonly BookedMispay[]
}

export interface BetAccount extends BetAt {
  readonly cuts: readonly Cut[]
  /** The cut whose mispay is open, or else the one that brought the bet to its present result. */
  readonly current: Cut
  readonly owed: Money
}

export function isSameBet(one: BetAt, other: BetAt): boolean {
  return one.seat === other.seat && one.bet === other.bet
}

/** Above zero the seat is to be paid this, and below zero it is to be recovered. The tray holds as much too many. */
export function owedOn(payment: Payment | undefined): Money {
  return !payment || payment.madeGood ? ZERO : minus(payment.due, payment.paid)
}

/** Nobody can have lost more than they had on the felt. */
export function tookTooMuch(paid: Money, staked: number): boolean {
  return 0 - paid > staked
}

/** Of one round's records, those that no later one replaces. */
function standingMispays<M extends BetAt>(records: readonly M[]): M[] {
  return records.filter((each) => each === records.findLast((other) => isSameBet(other, each)))
}

export function openMispays<M extends BetAt & Payment>(records: readonly M[]): M[] {
  return standingMispays(records).filter((each) => owedOn(each) !== 0)
}

/** A bet that a correction took away is returned, like one that pushed. */
function netOn(bets: Settled['bets'], bet: BetAt): Money {
  return bets.find((each) => isSameBet(each, bet))?.net ?? ZERO
}

/** One for each bet that any version of a round has had. */
export function accountsOf(versions: readonly Settled[], records: readonly BookedMispay[]): BetAccount[] {
  return standingMispays(versions.flatMap(({ bets }) => bets)).map((bet) =>
    accountOf(
      bet,
      versions.slice(versions.findIndex(({ bets }) => bets.some((each) => isSameBet(each, bet)))),
      records.filter((each) => isSameBet(each, bet)),
    ),
  )
}

function accountOf(bet: BetAt, versions: readonly Settled[], records: readonly BookedMispay[]): BetAccount {
  const nets = versions.map(({ bets }) => netOn(bets, bet))
  const changes = versions.filter((_, index) => nets[index] !== nets[index - 1])
  const restatement = (version: number): BookedMispay | undefined =>
    records.find(({ restatedBy }) => restatedBy === version)
  // A correction that finds a mispay open cuts no chips of its own: it changes what that mispay owes.
  const cutting = changes.filter(({ version }) => !restatement(version))

  const cutOf = (index: number): number => {
    const { cut, at } = known(records[index])
    if (cut !== null) return cut
    if (owedOn(records[index - 1]) !== 0) return cutOf(index - 1)
    return known(cutting.findLast((each) => each.at <= at) ?? cutting[0]).version
  }
  const cuts = cutting.map(({ version, shiftId, bets }) => {
    const own = records.filter((_, index) => cutOf(index) === version)
    return { version, shiftId, due: own.at(-1)?.due ?? netOn(bets, bet), records: own }
  })

  const owed = owedOn(records.at(-1))
  const latest = known(changes.at(-1)).version
  const current = owed === 0 ? (restatement(latest)?.cut ?? latest) : cutOf(records.length - 1)
  return {
    ...{ seat: bet.seat, bet: bet.bet, cuts, owed },
    current: known(cuts.find(({ version }) => version === current)),
  }
}

/**
 * What a new record of a cut changes in the expected tray of the shift that books it. Chips that were
 * cut in an earlier shift are already in the opening count, so only making them good moves any.
 */
export function trayChange(cut: Cut, record: BookedMispay): Money {
  const { shiftId, due, paid, restatedBy } = record
  const owedBefore = owedOn(cut.records.at(-1))
  if (cut.shiftId === shiftId) return minus(owedOn(record), owedBefore)
  // The house's result takes a correction's chips to have moved, which on an open mispay they have not.
  const unmoved = restatedBy === null ? ZERO : minus(minus(due, paid), owedBefore)
  const madeGood = minus(madeGoodIn(shiftId, [...cut.records, record]), madeGoodIn(shiftId, cut.records))
  return sum([unmoved, madeGood])
}

/** What making good has brought into this shift's tray, as a cut's records now stand. */
function madeGoodIn(shift: number, records: readonly BookedMispay[]): Money {
  const last = records.at(-1)
  if (!last?.madeGood) return ZERO
  // A record that only amends a mispay already made good moves no chips.
  const first = records.findLastIndex(({ madeGood, due, paid }) => !madeGood || paid === due) + 1
  return records[first]?.shiftId === shift ? minus(last.paid, last.due) : ZERO
}

/**
 * What a correction does to the open mispays. The seat keeps what it was paid, and the new result is due.
 * With `makeGood`, a seat whose result changes is squared in one motion, so all of its mispays close.
 */
export function restate(
  open: readonly (BetAt & Payment)[],
  before: Settled['bets'],
  after: Settled['bets'],
  makeGood: boolean,
): (BetAt & Payment)[] {
  const changed = [...before, ...after].filter((bet) => netOn(before, bet) !== netOn(after, bet))
  return open
    .filter((mispay) => changed.some((bet) => (makeGood ? bet.seat === mispay.seat : isSameBet(bet, mispay))))
    .map((mispay) => ({
      seat: mispay.seat,
      bet: mispay.bet,
      due: netOn(after, mispay),
      paid: minus(netOn(before, mispay), owedOn(mispay)),
      madeGood: makeGood,
    }))
}
