import { z } from 'zod'
import { refuse } from '#core/base/refusal.ts'
import { invitationSchema } from '#core/school/roles.ts'
import { settingsSchema } from '#core/table/settings.ts'
import { listPairings } from '#db/pairings.ts'
import { knownName } from '#db/people.ts'
import { readSettings } from '#db/settings.ts'
import { tableNumbered } from '#db/tables.ts'
import { command, DEALER, definer, nothing, PIT, query, SUPERVISED } from '../calls/handler.ts'
import type { LedgerControls } from '../ledger/controls.ts'
import { stepSchema } from '../rounds/steps.ts'
import { needSupervisor } from '../ledger/sharing.ts'
import { saveSettings } from '../settings/handlers.ts'
import { withCardsHidden } from '../table/view-on-device.ts'
import { tableView } from '../table/view.ts'
import { floorOf } from './floor.ts'
import { INVITATION_MS, type Invitations } from './invitations.ts'
import { revoke } from './pairing.ts'
import type { Presence } from './presence.ts'
import { answerSummons, askToSign, callSupervisor } from './summons.ts'
import { openNewTable, retire } from './tables.ts'

export interface SchoolControls extends LedgerControls {
  readonly invitations: Invitations
  readonly presence: Presence
}

const schoolControl = definer<'control', SchoolControls>('control')
const tableName = settingsSchema.shape.tableName
const SIGNED_IN_PIT = { ...SUPERVISED, ...PIT }

export const schoolHandlers = {
  /** Adds a table with this name, or none, and gives its number. It starts with the game and settings of the call's table. */
  'school.add-table': command(tableName, openNewTable, SIGNED_IN_PIT),

  /** Renames the table. */
  'school.rename-table': command(
    tableName,
    (context, name) => saveSettings(context, { ...readSettings(context.ledger), tableName: name }),
    SIGNED_IN_PIT,
  ),

  /** Retires the table once its shift is closed, or with `false` opens it again. Its records stay. */
  'school.retire-table': command(z.boolean(), retire, SIGNED_IN_PIT),

  /** Each open table at a glance, and what has lately happened at them. */
  'floor.view': schoolControl(
    nothing,
    ({ held: { ledger }, presence, now }) =>
      ledger.transaction(() => floorOf(ledger, (device) => presence.awaySince(device, now))),
    PIT,
  ),

  /** The table's round for someone who is watching it, without any card that is still hidden. */
  'floor.watch': query(
    nothing,
    ({ ledger }) => {
      const { round, settings, setup } = tableView(ledger)
      return { round: withCardsHidden(round), settings, players: setup.players }
    },
    PIT,
  ),

  /** Calls the supervisor to the table, or with `false` takes back a call or a request to sign. */
  'floor.call': command(z.boolean(), callSupervisor, DEALER),

  /** Asks the floor to sign a step, or with `null` the round's payouts, and gives the request's id. The table view's `summons` brings the answer. */
  'floor.ask': command(stepSchema.nullable(), askToSign, { ...DEALER, fresh: ['table'] }),

  /** Answers the table's call or request, by its id. Signing or refusing needs a supervisor, and signing does what was asked. */
  'floor.answer': command(z.strictObject({ id: z.int(), sign: z.boolean() }), answerSummons, PIT),

  /** Where the ledger is shared, if it is, and the paired devices. `awaySince` is null for one that is connected. */
  'devices.list': schoolControl(
    nothing,
    ({ held: { ledger }, sharing, presence, now }) => ({
      shared: sharing.shared,
      problem: sharing.problem,
      devices: listPairings(ledger).map((device) => ({
        ...device,
        name: device.name && knownName(ledger, device.name),
        awaySince: presence.awaySince(device, now),
      })),
    }),
    PIT,
  ),

  /** Switches sharing on this network on or off, and remembers that. */
  'devices.share': schoolControl(
    z.boolean(),
    ({ sharing, invitations }, on) => {
      invitations.clear()
      return sharing.switchTo(on)
    },
    SUPERVISED,
  ),

  /** Makes a code that pairs one device, or a whole class, and is good for `lasts` milliseconds. */
  'devices.invite': schoolControl(
    invitationSchema,
    ({ held, sharing, invitations, by, now }, invitation) => {
      if (!sharing.shared) refuse('sharing.off')
      needSupervisor(held.ledger)
      if (invitation.role === 'table') tableNumbered(held.ledger, invitation.table)
      return { code: invitations.offer({ invitation, by, at: now }), lasts: INVITATION_MS }
    },
    SIGNED_IN_PIT,
  ),

  /** Shuts a device out at once, by its id. */
  'devices.revoke': command(z.string().max(64), revoke, SIGNED_IN_PIT),
}
