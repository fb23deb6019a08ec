import { z } from 'zod'
import { cardSchema } from '#core/cards/card.ts'
import { stakeOrZeroSchema, stakeSchema } from '#core/money/money.ts'
import { bySchema } from '#core/round/by-camera.ts'
import { seatSchema as seat } from '#core/round/seat.ts'
import { reasonSchema, voidRoundSchema } from '#core/round/void.ts'
import { WAYS } from '#core/round/way.ts'
import { DECISIONS, STAGES, STREETS } from './bets.ts'
import { IRREGULARITY_KINDS } from './irregularity-kinds.ts'

const holder = z.union([seat, z.enum(['board', 'dealer'])])
export type CardHolder = z.infer<typeof holder>

export const factSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ante'), seat, amount: stakeSchema }),
  z.strictObject({ type: z.literal('bonus'), seat, amount: stakeOrZeroSchema }),
  z.strictObject({ type: z.literal('sit-out'), seat }),
  z.strictObject({ type: z.literal('keying'), way: z.enum(WAYS) }),
  z.strictObject({ type: z.literal('deal') }),
  z.strictObject({ type: z.literal('decide'), seat, street: z.enum(STREETS), decision: z.enum(DECISIONS) }),
  z.strictObject({
    type: z.literal('card'),
    holder,
    index: z.int().min(0).max(4),
    card: cardSchema.nullable(),
    by: bySchema,
  }),
  z.strictObject({ type: z.literal('muck'), seat, mucked: z.boolean() }),
  z.strictObject({ type: z.literal('discard'), card: cardSchema }),
  z.strictObject({ type: z.literal('void-seat'), seat, reason: reasonSchema }),
  z.strictObject({ type: z.literal('reinstate-seat'), seat }),
  z.strictObject({
    type: z.literal('irregularity'),
    kind: z.enum(IRREGULARITY_KINDS),
    seats: z.array(seat).max(7),
    card: cardSchema.nullable(),
    street: z.enum(STREETS).nullable(),
    amount: stakeSchema.nullable(),
    // Where the console has not followed the hand: how far it had got, as the dealer says.
    during: z.enum(STAGES).nullish(),
  }),
  voidRoundSchema,
])

export type Fact = z.infer<typeof factSchema>

export type Irregularity = Extract<Fact, { type: 'irregularity' }>

export function subjectOf(fact: Fact): string | null {
  if (fact.type === 'card') return `card ${fact.holder} ${fact.index}`
  if (fact.type === 'decide') return `${fact.street} ${fact.seat}`
  return fact.type === 'ante' || fact.type === 'bonus' || fact.type === 'muck'
    ? `${fact.type} ${fact.seat}`
    : null
}
