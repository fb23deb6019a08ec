import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { type Card, isComplete } from '#core/cards/card.ts'
import { bestHand, type Hand, type HandName, reaches } from '#core/cards/hand.ts'
import { type Money, negate, sum, times, ZERO } from '#core/money/money.ts'
import type { BetResult, BookedBet, BookedSeat, Booking, Outcome } from '#core/round/booking.ts'
import { seated } from '#core/round/seat.ts'
import { type Bet, STREETS } from './bets.ts'
import { bonusLine, bonusOdds } from './bonus.ts'
import {
  type Felt,
  type FeltSeat,
  hasFolded,
  hasLiveBonus,
  isContesting,
  lacksDecision,
  mustDecide,
  stakesOf,
} from './felt.ts'
import { bonusNeedsDealer, needsCards, promptOf } from './prompt.ts'
import type { BonusLine, Rules } from './rules.ts'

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

export function settle(felt: Felt): Settlement {
  checkFinished(felt)
  const dealerHand = dealerHandOf(felt)
  const seats = seated(felt.seats).map((seat) => known(settleSeat(felt, seat, dealerHand), 'result'))
  return {
    houseNet: houseNetOf(seats),
    voided: felt.voided,
    board: boardOf(felt),
    dealerCards: isComplete(felt.dealer) ? felt.dealer : [],
    dealerHand,
    seats,
  }
}

export function houseNetOf(seats: readonly SettledSeat[]): Money {
  return negate(sum(seats.map((seat) => seat.net)))
}

export function dealerHandOf({ board, dealer, voided }: Felt): Hand | null {
  return !voided && isComplete(board) && isComplete(dealer) ? bestHand(board, dealer) : null
}

/** The result of each seat whose facts are all in. */
export function resultsOf(felt: Felt): SettledSeat[] {
  const dealerHand = dealerHandOf(felt)
  return seated(felt.seats).flatMap((seat) => settleSeat(felt, seat, dealerHand) ?? [])
}

/** One seat's result, or null while it lacks a fact. It never waits for another seat. */
export function settleSeat(felt: Felt, seat: FeltSeat, dealer = dealerHandOf(felt)): SettledSeat | null {
  const voided = felt.voided || seat.voided
  if (!voided && !hasItsFacts(felt, seat, dealer)) return null
  const cards = isComplete(seat.cards) ? seat.cards : []
  const showdown =
    !voided && dealer && isContesting(seat) ? { player: bestHand(boardOf(felt), cards), dealer } : null
  const hand = showdown?.player.name ?? null
  const outcome = voided ? 'void' : hasFolded(seat) ? 'fold' : showdown ? outcomeOf(showdown) : 'muck'
  const live = !voided && hasLiveBonus(seat, felt.rules)
  const line = live ? bonusLine(cards, felt.dealer as Card[], felt.rules) : null

  const bets = stakesOf(seat).map(({ bet, stake }): SettledBet => {
    if (bet !== 'bonus') return settleMainBet(bet, stake, outcome, hand, felt.rules)
    if (line) return settled(bet, stake, 'win', 'bonus-line', bonusOdds(line, felt.rules))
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

function hasItsFacts(felt: Felt, seat: FeltSeat, dealer: Hand | null): boolean {
  if (lacksDecision(seat)) return false
  if (needsCards(felt, seat) && !isComplete(seat.cards)) return false
  if (isContesting(seat)) return dealer !== null
  return !bonusNeedsDealer(felt, seat) || isComplete(felt.dealer)
}

/** The streets that are whole: half a flop in a void round is no board. */
function boardOf({ board }: Felt): Card[] {
  const count = board.includes(null) ? board.indexOf(null) : board.length
  return board.slice(0, count < 3 ? 0 : count) as Card[]
}

function checkFinished(felt: Felt): void {
  const prompt = promptOf(felt)
  if (prompt.kind === 'bets') refuse('bad-action.unfinished')
  if (prompt.kind === 'decision' || prompt.kind === 'circles') {
    const street = known(STREETS.find((each) => mustDecide(known(felt.seats[prompt.seat]), each)))
    refuse('bad-action.missing', { street }, { seat: prompt.seat })
  }
  if (prompt.kind !== 'card') return
  const { holder } = prompt
  if (typeof holder === 'number') refuse('missing-cards.cards-or-muck', {}, { seat: holder })
  refuse('missing-cards.needed', { holder, count: felt[holder].length })
}
