import { type Card, isComplete } from '../cards/card.ts'
import { bestHand, type Hand, type HandName, reaches } from '../cards/hand.ts'
import { known } from '../invariant.ts'
import { type Money, negate, sum, times, ZERO } from '../money/money.ts'
import { refuse } from '../refusal.ts'
import type { BetResult, BookedBet, BookedSeat, Booking, Outcome } from '../round/game.ts'
import { seated } from '../table/seat.ts'
import { type Bet, STREETS } from './bets.ts'
import { bonusLine, bonusOdds } from './bonus.ts'
import { bonusNeedsDealer, needsCards, promptOf } from './prompt.ts'
import type { BonusLine, Rules } from './rules.ts'
import {
  hasFolded,
  hasLiveBonus,
  isContesting,
  mustDecide,
  type SeatSheet,
  type Sheet,
  stakesOf,
} from './sheet.ts'

/** Why a bet ended as it did: the seat's outcome, unless a rule of the bet's own decided. */
export type Reason = Outcome | 'qualified' | 'below-qualifier' | 'bonus-line' | 'no-bonus-line'

export interface SettledBet extends BookedBet {
  readonly bet: Bet
  readonly reason: Reason
}

export interface SettledSeat extends BookedSeat {
  readonly line: BonusLine | null
  readonly bets: readonly SettledBet[]
  /** Both hands, where they were compared. */
  readonly showdown: { readonly player: Hand; readonly dealer: Hand } | null
}

export interface Settlement extends Booking {
  readonly dealerHand: Hand | null
  readonly seats: readonly SettledSeat[]
}

export function settle(sheet: Sheet): Settlement {
  checkFinished(sheet)
  const dealerHand = dealerHandOf(sheet)
  const seats = seated(sheet.seats).map((seat) => known(settleSeat(sheet, seat, dealerHand), 'result'))
  return {
    houseNet: houseNetOf(seats),
    voided: sheet.voided,
    board: boardOf(sheet),
    dealerCards: isComplete(sheet.dealer) ? sheet.dealer : [],
    dealerHand,
    seats,
  }
}

export function houseNetOf(seats: readonly SettledSeat[]): Money {
  return negate(sum(seats.map((seat) => seat.net)))
}

export function dealerHandOf({ board, dealer, voided }: Sheet): Hand | null {
  return !voided && isComplete(board) && isComplete(dealer) ? bestHand(board, dealer) : null
}

/** One seat's result, or null while it lacks a fact. It never waits for another seat. */
export function settleSeat(sheet: Sheet, seat: SeatSheet, dealer = dealerHandOf(sheet)): SettledSeat | null {
  const voided = sheet.voided || seat.voided
  if (!voided && !hasItsFacts(sheet, seat, dealer)) return null
  const cards = isComplete(seat.cards) ? seat.cards : []
  const showdown =
    !voided && dealer && isContesting(seat) ? { player: bestHand(boardOf(sheet), cards), dealer } : null
  const hand = showdown?.player.name ?? null
  const outcome = voided ? 'void' : hasFolded(seat) ? 'fold' : showdown ? outcomeOf(showdown) : 'muck'
  const live = !voided && hasLiveBonus(seat, sheet.rules)
  const line = live ? bonusLine(cards, sheet.dealer as Card[], sheet.rules) : null

  const bets = stakesOf(seat).map(({ bet, stake }): SettledBet => {
    if (bet !== 'bonus') return settleMainBet(bet, stake, outcome, hand, sheet.rules)
    if (line) return settled(bet, stake, 'win', 'bonus-line', bonusOdds(line, sheet.rules))
    if (voided) return settled(bet, stake, 'void', 'void')
    return settled(bet, stake, 'lose', live ? 'no-bonus-line' : seat.mucked ? 'muck' : 'fold')
  })
  return { seat: seat.seat, outcome, cards, hand, line, net: sum(bets.map((bet) => bet.net)), bets, showdown }
}

export function antePays(hand: HandName, rules: Rules): boolean {
  return reaches(hand, rules.anteQualifier)
}

export function outcomeOf({ player, dealer }: { player: Hand; dealer: Hand }): 'win' | 'lose' | 'tie' {
  return player.strength === dealer.strength ? 'tie' : player.strength > dealer.strength ? 'win' : 'lose'
}

function settleMainBet(
  bet: Bet,
  stake: Money,
  outcome: Outcome,
  hand: HandName | null,
  rules: Rules,
): SettledBet {
  if (outcome === 'void') return settled(bet, stake, 'void', outcome)
  if (outcome === 'tie') return settled(bet, stake, 'push', outcome)
  if (outcome !== 'win') return settled(bet, stake, 'lose', outcome)
  if (bet !== 'ante') return settled(bet, stake, 'win', outcome)
  return antePays(known(hand), rules)
    ? settled(bet, stake, 'win', 'qualified')
    : settled(bet, stake, 'push', 'below-qualifier')
}

function settled(bet: Bet, stake: Money, result: BetResult, reason: Reason, odds = 1): SettledBet {
  const net = result === 'win' ? times(stake, odds) : result === 'lose' ? negate(stake) : ZERO
  return { bet, stake, result, net, reason }
}

function hasItsFacts(sheet: Sheet, seat: SeatSheet, dealer: Hand | null): boolean {
  if (STREETS.some((street) => mustDecide(seat, street))) return false
  if (needsCards(sheet, seat) && !isComplete(seat.cards)) return false
  if (isContesting(seat)) return dealer !== null
  return !bonusNeedsDealer(sheet, seat) || isComplete(sheet.dealer)
}

/** The streets that are whole: half a flop in a void round is no board. */
function boardOf({ board }: Sheet): Card[] {
  const count = board.includes(null) ? board.indexOf(null) : board.length
  return board.slice(0, count < 3 ? 0 : count) as Card[]
}

function checkFinished(sheet: Sheet): void {
  const prompt = promptOf(sheet)
  if (prompt.kind === 'bets') refuse('bad-action.unfinished')
  if (prompt.kind === 'decision')
    refuse('bad-action.missing', { street: prompt.street }, { seat: prompt.seat })
  if (prompt.kind !== 'card') return
  const { holder } = prompt
  if (typeof holder === 'number') refuse('missing-cards.cards-or-muck', {}, { seat: holder })
  refuse('missing-cards.needed', { holder, count: sheet[holder].length })
}
