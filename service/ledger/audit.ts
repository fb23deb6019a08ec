import { attempt, quote, refuse, Refused } from '#core/base/refusal.ts'
import { isRecord } from '#core/base/shape.ts'
import type { Audit, Finding } from '#core/books/findings.ts'
import * as queries from '#db/audit-queries.ts'
import { chainHead, hashRecord, type Link, makeLink, NO_LINK } from '#db/chain.ts'
import { Ledger } from '#db/ledger.ts'
import {
  readRecord,
  readSettlementRecord,
  RECORD_KINDS,
  type RecordKind,
  type SettlementRecord,
} from '#db/records.ts'
import { firstBelowOne, firstSchemaChange } from '#db/schema-check.ts'
import { trayFigures } from '#db/shifts.ts'
import { everyTable } from '#db/tables.ts'
import { openRound } from '../rounds/open-round.ts'
import { lossSince, readMark } from './mark.ts'
import { Replayer } from './replay.ts'
import { canBeDealtOn } from './soundness.ts'

export interface AuditOptions {
  /** A chain head from a printed report, which the chain must pass through. */
  readonly head?: string
  readonly progress?: (fraction: number) => void
}

/** Reads one snapshot, so it is safe while a console is dealing. */
export function auditFile(path: string, options: AuditOptions = {}): Audit {
  const head = options.head === undefined ? undefined : parseHead(options.head)
  // Before the snapshot, which is then never behind it by honest means.
  const mark = readMark(path)
  const result = attempt(() =>
    Ledger.reading(path, (ledger): Audit => {
      const audit = new Auditor(ledger, head, options.progress).run()
      const loss = audit.ok && lossSince(mark, ledger)
      return loss
        ? { ...audit, ok: false, finding: { cause: 'entries-lost', detail: `${loss.steps}` } }
        : audit
    }),
  )
  if (result.ok) return result.value
  if (result.refusal.code !== 'ledger.damaged') throw new Refused(result.refusal)
  const finding: Finding = { cause: 'damaged', detail: String(result.refusal.values.cause) }
  return { ok: false, rounds: 0, records: 0, head: '', finding, supersededRounds: [] }
}

function parseHead(text: string): Partial<Link> & Pick<Link, 'hash'> {
  const [, sequence, hash] =
    /^(?:(\d+):)?([0-9a-f]{8,64})$/.exec(text.normalize('NFKC').toLowerCase().replace(/[\s-]/g, '')) ?? []
  return hash
    ? { sequence: sequence ? Number(sequence) : undefined, hash }
    : refuse('bad-head', { value: quote(text) })
}

/** Whether each figure that a close stored is still what the shift adds up to. Today's may be more. */
export function stillHolds(stored: unknown, today: unknown): boolean {
  if (!isRecord(stored) || !isRecord(today)) return stored === today
  return Object.entries(stored).every(([name, figure]) => stillHolds(figure, today[name]))
}

class Auditor {
  readonly #ledger: Ledger
  readonly #replayer: Replayer
  readonly #progress: AuditOptions['progress']
  #soughtHead: ReturnType<typeof parseHead> | undefined
  #last: Link = NO_LINK
  readonly #chained = new Map<RecordKind, number>()
  /** The rows that the settlements so far account for. */
  readonly #rows = { rounds: 0, entries: 0, seats: 0, bets: 0 }
  readonly #superseded: number[] = []

  constructor(
    ledger: Ledger,
    head: ReturnType<typeof parseHead> | undefined,
    progress: AuditOptions['progress'],
  ) {
    this.#ledger = ledger
    this.#replayer = new Replayer(ledger)
    this.#soughtHead = head
    this.#progress = progress
  }

  run(): Audit {
    const finding = this.#firstFinding() ?? null
    const head = this.#last.sequence ? makeLink(this.#last) : ''
    return {
      ok: !finding,
      rounds: this.#rows.rounds,
      records: this.#last.sequence,
      head,
      finding,
      supersededRounds: this.#superseded,
    }
  }

  #firstFinding(): Finding | undefined {
    try {
      return (
        this.#walkChain() ??
        this.#checkHead() ??
        this.#checkNothingAdded() ??
        this.#checkSchema() ??
        this.#checkFile()
      )
    } catch (error) {
      if (!queries.isMissingFromSchema(error)) throw error
      return { cause: 'damaged', detail: error.message }
    }
  }

  #walkChain(): Finding | undefined {
    const length = chainHead(this.#ledger).sequence
    while (this.#last.sequence < length) {
      for (const link of queries.linksAfter(this.#ledger, this.#last.sequence)) {
        const [sequence, record, id, hash] = link
        const fault = this.#checkLink(link)
        if (fault)
          return { record, id, sequence, round: queries.roundUsing(this.#ledger, record, id), ...fault }
        this.#last = { sequence, hash }
        this.#chained.set(record, (this.#chained.get(record) ?? 0) + 1)
        const sought = this.#soughtHead
        if (sought && (sought.sequence ?? sequence) === sequence && hash.startsWith(sought.hash))
          this.#soughtHead = undefined
        // SQLite's own check comes last, and takes about the rest.
        this.#progress?.((0.7 * sequence) / length)
      }
    }
    return undefined
  }

  #checkLink([sequence, kind, id, hash]: queries.StoredLink): Finding | undefined {
    if (sequence !== this.#last.sequence + 1) return { cause: 'link-missing' }
    if (!RECORD_KINDS.includes(kind)) return { cause: 'altered' }
    const values =
      kind === 'settlements' ? readSettlementRecord(this.#ledger, id) : readRecord(this.#ledger, kind, id)
    if (!values) return { cause: 'missing' }
    const whole = hashRecord(this.#last.hash, kind, id, values) === hash
    const fault = kind === 'settlements' ? this.#checkSettlement(values as SettlementRecord) : undefined
    if (fault ?? !whole) return fault ?? { cause: 'altered' }
    if (kind === 'shift_closes' && !stillHolds(JSON.parse(String(values[2])), trayFigures(this.#ledger, id)))
      return { cause: 'shift-totals' }
    return undefined
  }

  #checkSettlement(record: SettlementRecord): Finding | undefined {
    const [[round, version, entryCount, ...others], summary, seats, bets] = record
    const before = version > 1 ? queries.versionBefore(this.#ledger, round, version) : undefined
    const { difference, superseded } = this.#replayer.replay(record)
    if (difference) return { cause: 'replay', detail: difference }
    if (superseded) this.#superseded.push(round)
    if (others.at(-1) !== Number(summary.at(-1)) - (before?.houseNet ?? 0))
      return { cause: 'replay', detail: 'house_change' }
    this.#rows.rounds += before ? 0 : 1
    this.#rows.entries += entryCount - (before?.entryCount ?? 0)
    this.#rows.seats += seats.length
    this.#rows.bets += bets.length
    return undefined
  }

  #checkHead(): Finding | undefined {
    return this.#soughtHead && { cause: 'head', sequence: this.#soughtHead.sequence }
  }

  /** The chain shows what was changed or removed. Counting shows what was slipped in beside it. */
  #checkNothingAdded(): Finding | undefined {
    const ledger = this.#ledger
    const belowOne = firstBelowOne(ledger)
    if (belowOne) return { cause: 'below-one', ...belowOne }
    const record = RECORD_KINDS.find(
      (kind) => queries.rowCount(ledger, kind) !== (this.#chained.get(kind) ?? 0),
    )
    if (record) {
      const id = queries.firstUnchained(ledger, record)
      return { cause: 'unchained', record, id, round: queries.roundUsing(ledger, record, id ?? 0) }
    }
    const inProgress = { rounds: 0, entries: 0, seats: 0, bets: 0 }
    for (const table of new Set([ledger, ...everyTable(ledger)])) {
      try {
        const open = openRound(table)
        inProgress.rounds += open ? 1 : 0
        inProgress.entries += open?.entries.length ?? 0
      } catch (error) {
        // SQLite's own errors have a code. Anything else comes of what is stored.
        if (error instanceof Error && 'code' in error) throw error
        return {
          cause: 'damaged',
          record: 'table_state',
          round: queries.openRoundNumber(table),
          detail: 'entries',
        }
      }
    }
    const tables = Object.keys(this.#rows) as queries.RoundTable[]
    const table = tables.find(
      (each) => queries.rowCount(ledger, each) !== this.#rows[each] + inProgress[each],
    )
    return table && { cause: 'stray', record: table, round: queries.firstStray(ledger, table) }
  }

  #checkSchema(): Finding | undefined {
    const detail = firstSchemaChange(this.#ledger)
    return detail === undefined ? undefined : { cause: 'schema', detail }
  }

  #checkFile(): Finding | undefined {
    const detail = queries.damageIn(this.#ledger, 'integrity_check')
    if (detail !== undefined) return { cause: 'damaged', detail }
    return canBeDealtOn(this.#ledger) ? undefined : { cause: 'table-state' }
  }
}
