import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { quote, refuse } from '#core/base/refusal.ts'
import { readShape } from '#core/base/shape.ts'
import { makeCards } from '#core/cards/notation.ts'
import { checkStake, parseAmount, toJsonAmount, ZERO } from '#core/money/money.ts'
import { CardReader, readSeats } from '#core/round/file-parts.ts'
import type { Seat } from '#core/round/seat.ts'
import { UNEXPLAINED_VOID } from '#core/round/void.ts'
import { type Decision, STREETS } from './bets.ts'
import type { CardHolder, Fact } from './facts.ts'
import { decisionOf, type Felt } from './felt.ts'
import { checkDecision } from './legal.ts'
import { settle } from './settle.ts'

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

export function parseRound(written: Record<string, unknown>): Fact[] {
  const round = readShape(roundShape, written, 'bad-round')
  const reader = new CardReader()
  const shared = [...cardFacts(reader, round.board, 'board'), ...cardFacts(reader, round.dealer, 'dealer')]
  const discards = reader.read(round.discards, 'discards').map((card): Fact => ({ type: 'discard', card }))
  const seats = readSeats(round.seats, (each, seat) => parseSeat(each, seat, reader, round.void === true))
  return [
    ...seats.flat(),
    { type: 'deal' },
    ...shared,
    ...discards,
    ...(round.void ? [UNEXPLAINED_VOID] : []),
  ]
}

function parseSeat(written: unknown, seat: Seat, reader: CardReader, roundVoid: boolean): Fact[] {
  const given = readShape(seatShape, written, 'bad-round')
  if (given.ante === undefined) refuse('bad-amount.missing', { bet: 'ante' })
  const facts: Fact[] = [{ type: 'ante', seat, amount: checkStake(parseAmount(given.ante)) }]
  const bonus = parseAmount(given.bonus ?? ZERO)
  if (bonus !== 0) facts.push({ type: 'bonus', seat, amount: checkStake(bonus) })

  let folded = false
  for (const [index, street] of STREETS.entries()) {
    const text = given[street] ?? null
    const later = STREETS.slice(index + 1).some((each) => given[each] != null)
    if (text === null) {
      if (!folded && (later || !(roundVoid || given.void))) refuse('bad-action.missing', { street })
      continue
    }
    if (folded) refuse('bad-action.after-fold', { street })
    const decision: Decision = checkDecision(street, typeof text === 'string' ? text : quote(text))
    facts.push({ type: 'decide', seat, street, decision })
    folded = decision === 'fold'
  }

  facts.push(...cardFacts(reader, given.cards, seat))
  if (given.mucked) facts.push({ type: 'muck', seat, mucked: true })
  if (given.void) facts.push({ ...UNEXPLAINED_VOID, type: 'void-seat', seat })
  return facts
}

function cardFacts(reader: CardReader, written: unknown, holder: CardHolder): Fact[] {
  const cards = reader.read(written, holder, holder === 'board' ? [3, 4, 5] : [2])
  return cards.map((card, index) => ({ type: 'card', holder, index, card }))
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
