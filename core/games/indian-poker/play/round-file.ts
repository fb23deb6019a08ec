import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { plainText, wordReader } from '#core/base/plain-text.ts'
import { quote, refuse } from '#core/base/refusal.ts'
import { readShape } from '#core/base/shape.ts'
import { makeAmount, parseAmount, toJsonAmount, units } from '#core/money/money.ts'
import { CardReader, readSeats } from '#core/round/file-parts.ts'
import { asSeat, parseSeat, type Seat } from '#core/round/seat.ts'
import { UNEXPLAINED_VOID } from '#core/round/void.ts'
import { bettingOf } from './betting.ts'
import type { Action, Fact } from './facts.ts'
import { blankFelt, buttonOf, type Felt, seatsInPlay, stackNeeded } from './felt.ts'
import { checkAction, checkWhole } from './legal.ts'
import { record } from './record.ts'
import type { Rules } from './rules.ts'
import { settle } from './settle.ts'

/** Leaves room for any pot within exact whole numbers. */
const MAX_STACK = units(1_000_000_000_000)

const value = z.unknown().optional()
const list = z.array(z.unknown()).optional()

const roundShape = z.strictObject({
  button: value,
  seats: list,
  actions: list,
  discards: value,
  void: z.boolean().optional(),
})
const seatShape = z.strictObject({ seat: value, stack: value, card: value })

export function parseRound(written: Record<string, unknown>, rules: Rules): Fact[] {
  const round = readShape(roundShape, written, 'bad-round')
  const reader = new CardReader()
  reader.read(round.discards, 'discards')
  const seats = readSeats(round.seats, (each, seat) => {
    const given = readShape(seatShape, each, 'bad-round')
    const stack = checkWhole(parseAmount(given.stack))
    if (stack < 0 || stack > MAX_STACK) refuse('bad-amount.stack', { value: makeAmount(stack) })
    if (stack < stackNeeded(rules))
      refuse('short-stack', { value: makeAmount(stack), needed: makeAmount(stackNeeded(rules)) })
    return { seat, stack, card: reader.read(given.card, seat, [1])[0] }
  })
  if (seats.length < 2) refuse('bad-seat.too-few')

  const felt = blankFelt(rules)
  const facts: Fact[] = []
  function add(fact: Fact): void {
    if (fact.type === 'act') checkAction(felt, fact.seat, fact.action)
    record(felt, fact)
    facts.push(fact)
  }
  for (const { seat, stack } of seats) add({ type: 'stack', seat, stack, bought: stack, sitting: 0 })
  add({
    type: 'button',
    seat: asSeat(round.button) ?? refuse('bad-seat.button', { value: quote(round.button) }),
  })
  add({ type: 'deal' })
  for (const action of round.actions ?? []) add(parseAction(action))
  for (const { seat, card } of seats) if (card) add({ type: 'card', seat, card })
  return round.void ? [...facts, UNEXPLAINED_VOID] : facts
}

const readAction = wordReader<Action>({
  check: 'チェック',
  bet: 'ベット',
  call: 'コール',
  fold: 'フォールド',
  out: '失格',
})

function parseAction(written: unknown): Fact {
  const [, seat, verb = ''] = /^(\d+)(.+)$/.exec(typeof written === 'string' ? plainText(written) : '') ?? []
  const action = readAction(verb) ?? refuse('bad-action.unreadable', { value: quote(written) })
  return { type: 'act', seat: parseSeat(Number(seat)), action }
}

export type WrittenRound = {
  void?: boolean
  button: Seat
  seats: { seat: Seat; stack: number; card?: string }[]
  actions: string[]
}

export function makeRound(felt: Felt): WrittenRound {
  return {
    void: felt.voided || undefined,
    button: buttonOf(felt),
    seats: seatsInPlay(felt).map((seat) => {
      const { stack, card } = known(felt.seats[seat])
      return { seat, stack: toJsonAmount(stack), card: card ?? undefined }
    }),
    actions: bettingOf(felt).taken.map(({ seat, action }) => `${seat} ${action}`),
  }
}

export function makeResult(felt: Felt): Record<string, unknown> {
  const { pot, winners, seats } = settle(felt)
  return {
    pot: toJsonAmount(pot),
    winners,
    seats: seats.map(({ seat, received, net, stack }) => ({
      seat,
      received: toJsonAmount(received),
      net: toJsonAmount(net),
      stack: toJsonAmount(stack),
    })),
  }
}
