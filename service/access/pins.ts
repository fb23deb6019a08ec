import { randomBytes, randomInt, scryptSync, timingSafeEqual } from 'node:crypto'
import fs from 'node:fs'
import { refuse } from '#core/base/refusal.ts'
import { matchName } from '#core/school/names.ts'
import { addActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import { setPinHash, supervisorNames } from '#db/supervisors.ts'
import { type Warn, writingTo } from '../ledger/holding.ts'

const COST = 2 ** 15
const FREE_TRIES = 3
const LONGEST_WAIT_MS = 15 * 60 * 1000

function derive(pin: string, salt: string, cost: number): Buffer {
  return scryptSync(pin, salt, 32, { cost, maxmem: 256 * 8 * cost })
}

export function hashPin(pin: string): string {
  const salt = randomBytes(16).toString('hex')
  return ['scrypt', COST, salt, derive(pin, salt, COST).toString('hex')].join('$')
}

export function isPin(pin: string, stored: string): boolean {
  const [, cost, salt = '', hash = ''] = stored.split('$')
  return timingSafeEqual(derive(pin, salt, Number(cost)), Buffer.from(hash, 'hex'))
}

/** Nothing for the first few wrong tries, then ten seconds, doubling each time. */
export function waitAfter(wrongTries: number): number {
  return wrongTries < FREE_TRIES ? 0 : Math.min(10_000 * 2 ** (wrongTries - FREE_TRIES), LONGEST_WAIT_MS)
}

export function supervisorNamed(ledger: Ledger, name: string): string {
  return matchName(name, supervisorNames(ledger)) ?? refuse('access.unknown', { name })
}

/** For a forgotten PIN, while no console has the ledger. Returns the new one. */
export async function resetPinAt(
  path: string,
  now: number,
  typed: string,
  warn: Warn = () => undefined,
): Promise<string> {
  if (!fs.existsSync(path)) refuse('ledger.missing', { path })
  const pin = String(randomInt(1_000_000)).padStart(6, '0')
  await writingTo(path, warn, (ledger) =>
    ledger.transaction(() => {
      const name = supervisorNamed(ledger, typed)
      setPinHash(ledger, now, name, hashPin(pin))
      addActivity(ledger, now, 'pin-reset', null, { name })
    }),
  )
  return pin
}
