import { z } from 'zod'
import { cardSchema } from '#core/cards/card.ts'
import { moneySchema, stakeSchema, ZERO } from '#core/money/money.ts'
import { bySchema } from '#core/round/by-camera.ts'
import { nameSchema } from '#core/round/name.ts'
import { seatSchema as seat } from '#core/round/seat.ts'
import { voidRoundSchema } from '#core/round/void.ts'

export const ACTIONS = ['check', 'bet', 'call', 'fold', 'out'] as const
export type Action = (typeof ACTIONS)[number]

export const IRREGULARITIES = ['misdeal', 'saw-own-card'] as const

const sitting = z.int().min(0).default(0)
const name = nameSchema.nullable().default(null)

export const factSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('opening'),
    match: z.int().min(1),
    round: z.int().min(1),
    lastButton: seat.nullable(),
    sittings: sitting,
  }),
  z.strictObject({ type: z.literal('stack'), seat, stack: moneySchema, bought: moneySchema, sitting }),
  z.strictObject({ type: z.literal('leaver'), seat, stack: moneySchema, bought: moneySchema, sitting, name }),
  z.strictObject({
    type: z.literal('adjust'),
    seat,
    amount: moneySchema,
    match: z.int().min(1),
    sitting,
    bought: moneySchema.default(ZERO),
  }),
  z.strictObject({ type: z.literal('returned'), seat, sitting, toSeat: seat, toSitting: sitting }),
  z.strictObject({ type: z.literal('join'), seat }),
  // The player in `seat` is the one who left that sitting of seat `from`.
  z.strictObject({ type: z.literal('rejoin'), seat, from: seat, sitting, name }),
  z.strictObject({ type: z.literal('top-up'), seat, amount: stakeSchema }),
  z.strictObject({ type: z.literal('leave'), seat, name }),
  z.strictObject({ type: z.literal('button'), seat }),
  z.strictObject({ type: z.literal('end-match') }),
  z.strictObject({ type: z.literal('new-match') }),
  z.strictObject({ type: z.literal('deal') }),
  z.strictObject({ type: z.literal('act'), seat, action: z.enum(ACTIONS) }),
  z.strictObject({ type: z.literal('change'), seat, action: z.enum(['call', 'fold']) }),
  z.strictObject({ type: z.literal('card'), seat, card: cardSchema.nullable(), by: bySchema }),
  z.strictObject({ type: z.literal('irregularity'), kind: z.enum(IRREGULARITIES), seat: seat.nullable() }),
  voidRoundSchema,
])
export type Fact = z.infer<typeof factSchema>

export function subjectOf(fact: Fact): string | null {
  if (fact.type === 'card') return `card ${fact.seat}`
  const answers = fact.type === 'change' || (fact.type === 'act' && ['call', 'fold'].includes(fact.action))
  return answers ? `answer ${fact.seat}` : null
}
