import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { quote, refuse } from '#core/base/refusal.ts'
import { readShape } from '#core/base/shape.ts'
import type { Card } from '#core/cards/card.ts'
import { makeCards } from '#core/cards/notation.ts'
import { checkStake, type Money, parseAmount, toJsonAmount, ZERO } from '#core/money/money.ts'
import { CardReader, readSeats } from '#core/round/file-parts.ts'
import type { Seat } from '#core/round/seat.ts'
import { UNEXPLAINED_VOID } from '#core/round/void.ts'
import { type Decision, type Street, STREETS } from './bets.ts'
import type { CardHolder, Fact } from './facts.ts'
import { decisionOf, type Felt } from './felt.ts'
import { checkDecision } from './legal.ts'
import { settle } from './settle.ts'
import { readWord } from './words.ts'

/** A round that ends early may have only some of its board. */
export const BOARD_SIZES = [3, 4, 5]

// Values are left to the readers below, which have a code and a message for each kind of fault.
const value = z.unknown().optional()
const flag = z.boolean().optional()

const roundShape = z.strictObject({
  board: value,
  dealer: value,
  discards: value,
  void: flag,
  seats: z.array(z.unknown()).optional(),
})
const seatShape = z.strictObject({
  ...{ seat: value, ante: value, bonus: value, cards: value },
  ...{ flop: value, turn: value, river: value, mucked: flag, void: flag },
})

/** What a file says of one seat, once it is read. */
export interface WrittenSeat {
  readonly seat: Seat
  readonly ante: Money
  readonly bonus: Money
  readonly decisions: Readonly<Partial<Record<Street, Decision>>>
  readonly cards: readonly Card[]
  readonly mucked?: boolean
  readonly voided?: boolean
}

export function parseRound(written: Record<string, unknown>): Fact[] {
  const round = readShape(roundShape, written, 'bad-round')
  const reader = new CardReader()
  const board = reader.read(round.board, 'board', BOARD_SIZES)
  const dealer = reader.read(round.dealer, 'dealer', [2])
  const discards = reader.read(round.discards, 'discards').map((card): Fact => ({ type: 'discard', card }))
  const seats = readSeats(round.seats, (each, seat) => parseSeat(each, seat, reader, round.void === true))
  return [...factsOf(seats, board, dealer), ...discards, ...(round.void ? [UNEXPLAINED_VOID] : [])]
}

export function factsOf(
  seats: readonly WrittenSeat[],
  board: readonly Card[],
  dealer: readonly Card[],
): Fact[] {
  const facts: Fact[] = []
  const deal = (holder: CardHolder, cards: readonly Card[]): void =>
    cards.forEach((card, index) => facts.push({ type: 'card', holder, index, card }))
  for (const { seat, ante, bonus, decisions, cards, mucked, voided } of seats) {
    facts.push({ type: 'ante', seat, amount: ante })
    if (bonus !== 0) facts.push({ type: 'bonus', seat, amount: bonus })
    for (const street of STREETS) {
      const decision = decisions[street]
      if (decision) facts.push({ type: 'decide', seat, street, decision })
    }
    deal(seat, cards)
    if (mucked) facts.push({ type: 'muck', seat, mucked: true })
    if (voided) facts.push({ ...UNEXPLAINED_VOID, type: 'void-seat', seat })
  }
  facts.push({ type: 'deal' })
  deal('board', board)
  deal('dealer', dealer)
  return facts
}

function parseSeat(written: unknown, seat: Seat, reader: CardReader, roundVoid: boolean): WrittenSeat {
  const given = readShape(seatShape, written, 'bad-round')
  if (given.ante === undefined) refuse('bad-amount.missing', { bet: 'ante' })
  const ante = checkStake(parseAmount(given.ante))
  const bonus = parseAmount(given.bonus ?? ZERO)
  if (bonus !== 0) checkStake(bonus)

  const decisions: Partial<Record<Street, Decision>> = {}
  for (const [index, street] of STREETS.entries()) {
    const text = given[street] ?? null
    const folded = decisions.flop === 'fold'
    const later = STREETS.slice(index + 1).some((each) => given[each] != null)
    if (text === null) {
      if (!folded && (later || !(roundVoid || given.void))) refuse('bad-action.missing', { street })
      continue
    }
    if (folded) refuse('bad-action.after-fold', { street })
    decisions[street] = checkDecision(
      street,
      typeof text === 'string' ? (readWord(text) ?? text) : quote(text),
    )
  }
  const cards = reader.read(given.cards, seat, [2])
  return { seat, ante, bonus, decisions, cards, mucked: given.mucked, voided: given.void }
}

export function makeRound(felt: Felt): Record<string, unknown> {
  const { board, dealerCards, seats } = settle(felt)
  return {
    void: felt.voided || undefined,
    board: makeCards(board) || undefined,
    dealer: makeCards(dealerCards) || undefined,
    discards: makeCards(felt.discards) || undefined,
    seats: seats.map(({ seat, cards }) => {
      const facts = known(felt.seats[seat])
      return {
        seat,
        ante: toJsonAmount(facts.ante),
        bonus: toJsonAmount(facts.bonus) || undefined,
        cards: makeCards(cards) || undefined,
        ...Object.fromEntries(STREETS.map((street) => [street, decisionOf(facts, street)])),
        mucked: facts.mucked || undefined,
        void: facts.voided || undefined,
      }
    }),
  }
}

export function makeResult(felt: Felt): Record<string, unknown> {
  const { houseNet, dealerHand, seats } = settle(felt)
  return {
    houseNet: toJsonAmount(houseNet),
    dealerHand: dealerHand?.name,
    seats: seats.map(({ seat, outcome, hand, net, bets }) => ({
      seat,
      outcome,
      hand: hand ?? undefined,
      net: toJsonAmount(net),
      bets: Object.fromEntries(
        bets.map((each) => [
          each.bet,
          { stake: toJsonAmount(each.stake), result: each.result, net: toJsonAmount(each.net) },
        ]),
      ),
    })),
  }
}
