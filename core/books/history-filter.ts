import { z } from 'zod'
import { HAND_NAMES } from '../cards/hand.ts'
import { GAME_IDS } from '../games/games.ts'
import { moneySchema } from '../money/money.ts'
import { seatSchema } from '../round/seat.ts'
import { tableSchema } from '../table/tables.ts'

export const MARKS = ['voided', 'corrected', 'flagged', 'mispaid', 'late-stake'] as const
export type Mark = (typeof MARKS)[number]

/** A round with a ruling can be searched for, though its row bears no mark. */
export const SOUGHT_MARKS = [...MARKS, 'ruling'] as const
export type SoughtMark = (typeof SOUGHT_MARKS)[number]

/** `player`, `seat`, `hand` and `line` describe one and the same seat. */
export const historyFilterSchema = z
  .strictObject({
    /** Rounds started from this moment, and before that one. */
    from: z.int(),
    until: z.int(),
    table: tableSchema,
    shift: z.int(),
    dealer: z.string().max(40),
    player: z.string().max(40),
    seat: seatSchema,
    game: z.enum(GAME_IDS),
    hand: z.enum(HAND_NAMES),
    line: z.string().max(40),
    /** Some seat was paid at least this much. */
    payout: moneySchema,
    mark: z.enum(SOUGHT_MARKS),
  })
  .partial()
export type HistoryFilter = z.infer<typeof historyFilterSchema>
