import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import {
  MOVEMENT_KINDS,
  movesHouseChips,
  trayBooks,
  type TrayCount,
  trayCountSchema,
} from '#core/books/tray.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { negate, stakeSchema } from '#core/money/money.ts'
import { nameSchema } from '#core/round/name.ts'
import { reasonSchema } from '#core/round/void.ts'
import { tableSchema } from '#core/table/tables.ts'
import {
  addBlindCount,
  addMovement,
  addShiftClose,
  addTrayCount,
  hasBookings,
  movementsOf,
  trayFigures,
} from '#db/shifts.ts'
import { changeTable, readTable } from '#db/table.ts'
import {
  command,
  type Context,
  idSchema,
  log,
  query,
  signerOf,
  STAFF,
  supervisorOf,
} from '../calls/handler.ts'
import {
  checkNotRetired,
  dropEmptyRound,
  openRound,
  shiftInProgress,
  storedSettingsId,
} from '../rounds/open-round.ts'
import { handoverOf } from './handover.ts'
import { shiftPage } from './page.ts'
import { shiftReport } from './report.ts'

const movementSchema = z.strictObject({
  kind: z.enum(MOVEMENT_KINDS),
  amount: stakeSchema,
  player: nameSchema.nullable(),
})

/** Chips of an unfinished round may be in the tray already, and would show as a variance. */
function checkBetweenRounds(context: Context): void {
  dropEmptyRound(context)
  if (openRound(context.ledger)) refuse('books.round-in-progress')
}

function countOpening(context: Context, count: TrayCount): void {
  const { ledger } = context
  checkNotRetired(context)
  const current = shiftInProgress(context)
  if (trayFigures(ledger, current).opening !== null) {
    // Recounting could hide a variance, so only the first count is anyone's to make.
    supervisorOf(context)
  } else {
    checkBetweenRounds(context)
    // A count made now says nothing of the tray as it was, so it starts a shift of its own.
    if (hasBookings(ledger, current)) close(context, { shift: current, count: null })
  }
  const shift = shiftInProgress(context)
  addTrayCount(context.ledger, shift, context.now, 'opening', count)
  log(context, 'opening-count', { shift, amount: showAmount(valueOfStacks(count)) })
  const handover = handoverOf(ledger, shift, trayFigures(ledger, shift).opening)
  if (handover && handover.difference !== '0')
    log(context, 'opening-differs', {
      shift,
      earlier: handover.shift,
      amount: showSigned(handover.difference),
    })
}

/** The count is on the record before anyone sees what it should have been. */
function countClosing(context: Context, { shift, count }: { shift: number; count: TrayCount }): void {
  const { ledger, now } = context
  if (readTable(ledger).shiftId !== shift) refuse('books.no-shift')
  checkBetweenRounds(context)
  addBlindCount(ledger, shift, now, count)
  log(context, 'closing-count', { shift, amount: showAmount(valueOfStacks(count)) })
}

function move(
  context: Context,
  movement: z.infer<typeof movementSchema>,
  reverses: number | null = null,
): void {
  checkNotRetired(context)
  const by = movesHouseChips(movement.kind) ? supervisorOf(context) : signerOf(context)
  const amount = reverses ? negate(movement.amount) : movement.amount
  addMovement(
    context.ledger,
    shiftInProgress(context),
    { ...movement, amount, at: context.now, by },
    reverses,
  )
  log(context, reverses ? 'chips-reversed' : 'chips-moved', {
    movement: movement.kind,
    amount: showAmount(movement.amount),
    ...(movement.player && { player: movement.player }),
  })
}

function reverse(context: Context, id: number): void {
  const movement = movementsOf(context.ledger, shiftInProgress(context)).find((each) => each.id === id)
  if (!movement || movement.reversed || movement.amount < 0) refuse('books.not-reversible')
  move(context, movement, id)
}

const closeSchema = z.strictObject({
  shift: idSchema,
  count: trayCountSchema.nullable(),
  /** What is known of a variance. */
  note: reasonSchema.optional(),
})

function close(context: Context, { shift, count, note }: z.infer<typeof closeSchema>): void {
  const { ledger, now } = context
  if (readTable(ledger).shiftId !== shift) refuse('books.no-shift')
  if (count) checkBetweenRounds(context)
  if (count) addTrayCount(ledger, shift, now, 'closing', count)
  const { variance } = trayBooks(trayFigures(ledger, shift))
  log(context, variance === null ? 'shift-closed' : 'shift-counted', {
    shift,
    amount: showSigned(variance ?? '0'),
  })
  addShiftClose(ledger, shift, now, trayFigures(ledger, shift), storedSettingsId(context), note)
  changeTable(ledger, { shiftId: null })
}

export const shiftHandlers = {
  /** Records the tray at the start of a shift. A recount needs a supervisor. */
  'shift.count-opening': command(trayCountSchema, countOpening, STAFF),

  /** Records a buy-in or a return, or with a supervisor a fill or a credit. */
  'shift.move-chips': command(movementSchema, (context, movement) => move(context, movement), STAFF),

  /** Reverses one of this shift's chip movements, by its id. */
  'shift.reverse-movement': command(idSchema, reverse, STAFF),

  /** Records a count towards the close, and leaves the shift open for a recount. */
  'shift.count-closing': command(
    z.strictObject({ shift: idSchema, count: trayCountSchema }),
    countClosing,
    STAFF,
  ),

  /** Closes the shift in progress, with a count of the tray or without. */
  'shift.close': command(closeSchema, close, STAFF),

  /** A shift's report, by its number. */
  'shift.report': query(idSchema, ({ ledger }, id) => shiftReport(ledger, id), STAFF),

  /** 50 of the table's shifts, newest first, from the one before this number. */
  'shift.page': query(
    idSchema.nullable(),
    ({ ledger }, before) => shiftPage(ledger, ledger.table, before),
    STAFF,
  ),

  /** The same for one table, or with `null` for all. */
  'shift.list': query(
    z.strictObject({ table: tableSchema.nullable(), before: idSchema.nullable() }),
    ({ ledger }, { table, before }) => shiftPage(ledger, table, before),
    STAFF,
  ),
}
