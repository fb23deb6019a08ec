import { known } from '#core/base/invariant.ts'
import { linksAfter, mayBeAGap, openRoundNumber, type StoredLink } from '#db/audit-queries.ts'
import { chainHead, hashRecord } from '#db/chain.ts'
import type { Ledger } from '#db/ledger.ts'
import { readRecord, readSettlementRecord } from '#db/records.ts'
import { nextRoundNumber, readRound } from '#db/rounds.ts'
import { everyTable } from '#db/tables.ts'
import { roundLine } from '../transfer/export.ts'
import { Replayer } from './replay.ts'

export interface Salvage {
  rounds: number
  /** The numbers of the finished rounds that are flawed or cannot be read. */
  leftOut: number[]
}

/** More links than a run of damaged pages is likely to hold. */
const MOST_UNREADABLE = 20_000

/**
 * A round file of the rounds that a flawed ledger can still vouch for: each one's last settlement and its rules
 * match their links, and its entries give that settlement. It counts into `salvage` as it goes.
 */
export function* soundRounds(
  ledger: Ledger,
  progress: (fraction: number) => void,
  salvage: Salvage,
): Generator<string> {
  const release = ledger.holdSnapshot()
  try {
    const vouched = vouchedEntries(ledger, progress)
    const open = readable(() => everyTable(ledger).map(openRoundNumber)) ?? []
    const end = readable(() => nextRoundNumber(ledger)) ?? vouched.length
    for (let number = 1; number < Math.max(end, vouched.length); number++) {
      const line = readable(() => {
        const whole = known(readRound(ledger, number)).entries.length === vouched[number]
        return whole ? roundLine(ledger, number).text : undefined
      })
      if (line) yield line
      if (line) salvage.rounds++
      else if (!open.includes(number) && !readable(() => mayBeAGap(ledger, number)))
        salvage.leftOut.push(number)
      progress(0.6 + (0.4 * number) / end)
    }
  } finally {
    readable(release)
  }
}

/** For each round, how many of its entries its last sound settlement covers. */
function vouchedEntries(ledger: Ledger, progress: (fraction: number) => void): number[] {
  const replayer = new Replayer(ledger)
  const vouched: number[] = []
  const soundRules = new Set<number>()
  const length = readable(() => chainHead(ledger).sequence) ?? Infinity
  let previous = ''
  for (const [sequence, kind, id, hash] of readableLinks(ledger)) {
    const matches = (values: unknown): boolean => hashRecord(previous, kind, id, values) === hash
    if (kind === 'rule_sets' && matches(readable(() => readRecord(ledger, kind, id)))) soundRules.add(id)
    const record = kind === 'settlements' ? readable(() => readSettlementRecord(ledger, id)) : undefined
    if (record && matches(record)) {
      const [[round, , entryCount, , ruleSet]] = record
      if (soundRules.has(ruleSet) && !replayer.replay(record).difference) vouched[round] = entryCount
    }
    previous = hash
    progress((0.6 * sequence) / length)
  }
  return vouched
}

/** One at a time, so that a damaged page costs only the links on it. */
function* readableLinks(ledger: Ledger): Generator<StoredLink> {
  for (let after = 0, unreadable = 0; unreadable < MOST_UNREADABLE;) {
    const links = readable(() => linksAfter(ledger, after, 1))
    if (links?.length === 0) return
    const [link] = links ?? []
    unreadable = link ? 0 : unreadable + 1
    after = Math.max(after + 1, link?.[0] ?? 0)
    if (link) yield link
  }
}

/** Damage may break any read, and any invariant at all. */
function readable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
