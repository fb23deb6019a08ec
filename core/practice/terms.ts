import { z } from 'zod'
import { cardSchema } from '../cards/card.ts'
import { answersSchema } from '../drills/answers.ts'
import type { AskFor } from '../drills/question.ts'
import { type Seat, seatSchema } from '../round/seat.ts'

// These names are stored, in each practice round's record.

export const STYLES = ['exact', 'timid', 'wild', 'bonus-lover', 'mixer'] as const
export type Style = (typeof STYLES)[number]

/** What a dealer does for the whole table. */
export const DUTIES = ['close', 'deal', 'burn', 'turn', 'open', 'sweep'] as const
export type Duty = (typeof DUTIES)[number]

export type Fault =
  | 'bonus-alone'
  | 'off-limits'
  | 'late-chips'
  | 'bet-size'
  | 'exposed-card'
  | 'shown-cards'
  | 'false-claim'
  | 'illegal-action'
  | 'saw-own-card'

export type Ruling =
  'correct-bet' | 'discard' | 'play-on' | 'act-again' | 'seat-out' | 'void-seats' | 'void-round'

/** The mistakes that only a whole round can show. */
export type Lapse =
  | 'bets-open'
  | 'too-early'
  | 'fold-left'
  | 'fold-mishandled'
  | 'no-burn'
  | 'burnt-twice'
  | 'settling-order'
  | 'swept-early'
  | 'wrong-turn'
  | 'wrong-choices'
  | 'out-of-order'
  | 'fault-missed'
  | 'fault-misnamed'
  | 'false-alarm'
  | 'uncalled'
  | 'pot-size'
  | 'wrong-winner'
  | 'odd-chip'

export type Ask = AskFor<
  | 'fault'
  | 'where'
  | 'ruling'
  | 'voids'
  | 'fold'
  | 'dealer-hand'
  | 'hand'
  | `on-${'ante' | 'flop' | 'turn' | 'river' | 'bonus'}`
  | 'allowed'
  | 'uncalled'
  | 'pot'
  | 'winners'
  | 'share'
>

/** One thing that the trainee does. */
export const actSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('duty'), duty: z.enum(DUTIES) }),
  z.strictObject({ type: z.literal('seat'), seat: seatSchema }),
  z.strictObject({ type: z.literal('calls'), answers: answersSchema }),
  z.strictObject({ type: z.literal('stop'), answers: answersSchema }),
  z.strictObject({ type: z.literal('cards'), cards: z.array(cardSchema).min(1).max(3) }),
])
export type Act = z.infer<typeof actSchema>
export type TimedAct = Act & { readonly ms: number }

/** What is to be done next. */
export type Hint =
  | { readonly to: Duty | 'stop' }
  | { readonly to: 'ask' | 'take-fold' | 'settle' | 'give-turn'; readonly seat: Seat }
