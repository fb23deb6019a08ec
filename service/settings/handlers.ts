import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { GAME_IDS, gameOf } from '#core/games/games.ts'
import { settlingSchema } from '#core/round/stakes.ts'
import { isSameName } from '#core/school/names.ts'
import { FIRST_SETTINGS, withLaterKeys } from '#core/table/later-settings.ts'
import { settingChanges } from '#core/table/settings-changes.ts'
import { type Settings, settingsSchema, STAKES_PRESET_NAMES, STAKES_PRESETS } from '#core/table/settings.ts'
import type { Ledger } from '#db/ledger.ts'
import { revise } from '#db/revisions.ts'
import { lastDealtRound } from '#db/rounds.ts'
import { addSettings, readSettings } from '#db/settings.ts'
import { hasBookings, trayCountOf } from '#db/shifts.ts'
import { supervisorNames } from '#db/supervisors.ts'
import { readTable } from '#db/table.ts'
import { listTables } from '#db/tables.ts'
import {
  command,
  type Context,
  log,
  nothing,
  query,
  STAFF,
  SUPERVISED,
  supervisorOf,
} from '../calls/handler.ts'
import { forgetOldCrops } from '../camera/crops.ts'
import { dropEmptyRound } from '../rounds/open-round.ts'

/** Checked like any settings, but passed on as sent: a default must not stand in for a key that the caller does not know. */
const sentSettingsSchema = z.custom<z.input<typeof settingsSchema>>().superRefine((sent, context) => {
  for (const { path, message } of settingsSchema.safeParse(sent).error?.issues ?? [])
    context.addIssue({ code: 'custom', path, message })
})

/** Whether the shift in progress has anything in the present unit, booked or still to be. */
function holdsAmounts(ledger: Ledger): boolean {
  const { shiftId, roundId } = readTable(ledger)
  if (roundId !== null) return true
  return (
    shiftId !== null && (hasBookings(ledger, shiftId) || trayCountOf(ledger, shiftId, 'opening') !== null)
  )
}

export function checkTableName(ledger: Ledger, wanted: string): void {
  if (listTables(ledger).some(({ id, name }) => id !== ledger.table && name && isSameName(name, wanted)))
    refuse('school.name-taken', { name: wanted })
}

export function saveSettings(context: Context, settings: Settings): void {
  const { ledger, now } = context
  const changes = settingChanges(readSettings(ledger), settings)
  dropEmptyRound(context)
  if (changes.some(({ setting }) => setting === 'currency') && holdsAmounts(ledger))
    refuse('books.mixed-units')
  if (changes.length === 0) return
  if (changes.some(({ setting }) => setting === 'tableName')) {
    checkTableName(ledger, settings.tableName)
    revise(ledger, 'school')
  }
  addSettings(ledger, now, settings)
  revise(ledger, 'table')
  forgetOldCrops(ledger, now)
  for (const change of changes) log(context, 'setting', { ...change })
}

export const settingsHandlers = {
  /** The table's settings, as they will apply to the next round. */
  'settings.read': query(nothing, ({ ledger }) => readSettings(ledger), STAFF),

  /** Replaces the settings, unless they are no longer as they were `seen`. A game's rules, or a key that was added after the first release, stay as they are when left out. */
  'settings.save': command(
    z.strictObject({ seen: sentSettingsSchema, settings: sentSettingsSchema }),
    (context, { seen, settings }) => {
      const stored = readSettings(context.ledger)
      const whole = (sent: typeof seen): Settings =>
        settingsSchema.parse(
          withLaterKeys({ ...sent, rules: { ...stored.rules, ...sent.rules } }, stored, FIRST_SETTINGS),
        )
      if (settingChanges(whole(seen), stored).length > 0) refuse('books.changed')
      saveSettings(context, whole(settings))
    },
    { ...SUPERVISED, ...STAFF },
  ),

  // Players agree their own game's rules, where the house has no stake. A protected table still wants a supervisor.
  /** Sets one game's rules. A game against the house, or a table with a supervisor, needs a signature. */
  'settings.agree': command(
    z.strictObject({ game: z.enum(GAME_IDS), rules: z.unknown() }),
    (context, { game, rules }) => {
      if (gameOf(game).banked || supervisorNames(context.ledger).length > 0) supervisorOf(context)
      const settings = readSettings(context.ledger)
      const whole = withLaterKeys(rules, settings.rules[game], gameOf(game).firstRules)
      saveSettings(context, {
        ...settings,
        rules: { ...settings.rules, [game]: gameOf(game).parseRules(whole) },
      })
    },
    STAFF,
  ),

  /** Sets the order of settling, which changes no payout. A table with a supervisor needs a signature. */
  'settings.settle-order': command(
    settlingSchema.shape.order,
    (context, order) => {
      if (supervisorNames(context.ledger).length > 0) supervisorOf(context)
      const settings = readSettings(context.ledger)
      saveSettings(context, { ...settings, settling: { ...settings.settling, order } })
    },
    STAFF,
  ),

  // A first launch picks its chips with no questions asked. Once there is a round or a supervisor, it is a rule change.
  /** Sets the unit, chips and limits. Once there is a round or a supervisor, it needs a signature. */
  'settings.preset': command(
    z.enum(STAKES_PRESET_NAMES),
    (context, preset) => {
      if (supervisorNames(context.ledger).length > 0 || lastDealtRound(context.ledger)) supervisorOf(context)
      saveSettings(context, { ...readSettings(context.ledger), ...STAKES_PRESETS[preset] })
    },
    STAFF,
  ),
}
