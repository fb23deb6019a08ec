import { z } from 'zod'
import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { nameSchema } from '#core/round/name.ts'
import { matchName } from '#core/school/names.ts'
import { pinSchema } from '#core/school/people.ts'
import { activityBefore, recentSigners } from '#db/activity.ts'
import { hasPairings } from '#db/pairings.ts'
import {
  clearWrongPins,
  countWrongPin,
  pinHashOf,
  setPinHash,
  supervisorNames,
  wrongPins,
} from '#db/supervisors.ts'
import {
  command,
  type Context,
  deviceOf,
  idSchema,
  log,
  nothing,
  PIT,
  query,
  STAFF,
  SUPERVISED,
} from '../calls/handler.ts'
import { keyOn, UNLOCK_MS } from '../calls/unlocks.ts'
import { hashPin, isPin, supervisorNamed, waitAfter } from './pins.ts'

// The window makes the key, so that no secret is in the reply that the ledger keeps for retries.
const unlockSchema = z.strictObject({
  key: z.string().min(16).max(64),
  name: nameSchema,
  pin: z.string().max(64),
})

/** A wrong PIN is an answer and not a refusal, because a refusal would roll back the count of wrong tries. */
function unlock(
  context: Context,
  { key, name: typed, pin }: z.infer<typeof unlockSchema>,
): { lasts: number } | 'wrong-pin' {
  const { ledger, now, unlocks } = context
  const device = deviceOf(context)
  // Over the network a name alone is never enough.
  const guarded = supervisorNames(ledger).length > 0 || context.device !== undefined
  const name = guarded ? supervisorNamed(ledger, typed) : (matchName(typed, recentSigners(ledger)) ?? typed)
  if (guarded) {
    const stored = known(pinHashOf(ledger, name))
    const wrong = wrongPins(ledger, device, name)
    const wait = waitAfter(wrong.count) - Math.abs(now - wrong.at)
    if (wait > 0) refuse('access.wait', { seconds: Math.ceil(wait / 1000) })
    if (!isPin(pin, stored)) {
      countWrongPin(ledger, now, device, name)
      log(context, 'pin-wrong', { name }, null)
      return 'wrong-pin'
    }
    clearWrongPins(ledger, device, name)
    log(context, 'unlocked', {}, name)
  }
  unlocks.grant(keyOn(device, key), name, now)
  return { lasts: UNLOCK_MS }
}

export const accessHandlers = {
  /** Makes `key` a supervisor's signature for `lasts` milliseconds. With no supervisors, a name is enough. */
  'access.unlock': command(unlockSchema, unlock, STAFF),

  /** Ends the request's own unlock. */
  'access.lock': query(
    nothing,
    ({ unlocks, unlockKey }) => unlocks.revoke((key) => key === unlockKey),
    STAFF,
  ),

  /** Adds a supervisor, or changes their PIN. */
  'supervisor.set': command(
    z.strictObject({ name: nameSchema, pin: pinSchema }),
    (context, { name, pin }) => {
      const first = supervisorNames(context.ledger).length === 0
      setPinHash(context.ledger, context.now, name, hashPin(pin))
      log(context, 'supervisor-added', { name })
      // An unlock by name alone, or by the old PIN, must not outlast this.
      context.unlocks.revoke((_, holder) => first || holder === name)
    },
    { ...SUPERVISED, ...PIT },
  ),

  /** Removes a supervisor, by name. */
  'supervisor.remove': command(
    nameSchema,
    (context, typed) => {
      const name = supervisorNamed(context.ledger, typed)
      if (supervisorNames(context.ledger).length === 1 && hasPairings(context.ledger))
        refuse('sharing.last-supervisor')
      setPinHash(context.ledger, context.now, name, null)
      log(context, 'supervisor-removed', { name })
      context.unlocks.revoke((_, holder) => holder === name)
    },
    { ...SUPERVISED, ...PIT },
  ),

  /** 50 lines of the activity log, newest first, from the one before this id. */
  'activity.page': query(
    idSchema.nullable(),
    ({ ledger }, before) => activityBefore(ledger, before ?? Number.MAX_SAFE_INTEGER, 50),
    PIT,
  ),
}
