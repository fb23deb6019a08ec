import type { WithSteps } from '#core/games/felt-of.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Way } from '#core/round/way.ts'
import type { Spelling } from '#core/school/names.ts'
import type { Post } from '#core/school/roles.ts'
import type { SchoolTable } from '#core/table/tables.ts'
import type { Settings } from '#core/table/settings.ts'
import { type Answer, findAnswers } from '#db/answers.ts'
import { chainHead, isQuietSince, type Link } from '#db/chain.ts'
import { readWay } from '#db/keying-ways.ts'
import type { Ledger } from '#db/ledger.ts'
import { hasPairings } from '#db/pairings.ts'
import { formerNames } from '#db/renamings.ts'
import { latestRevision } from '#db/revisions.ts'
import { lastDealtRound, nextRoundNumber, readRound, type Round } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { lastSettledAt } from '#db/settlements.ts'
import { readShift, type Shift } from '#db/shifts.ts'
import { readSummons, type Summons } from '#db/summons.ts'
import { supervisorNames } from '#db/supervisors.ts'
import { readTable, type Table } from '#db/table.ts'
import { readTableNotes, type TableNotes } from '#db/table-notes.ts'
import { listTables } from '#db/tables.ts'
import { openingOf } from '../rounds/carry-over.ts'
import { isSample } from '../system/paths.ts'
import { isPayFirst } from '../training/pay-first.ts'
import { type TestInProgress, testInProgress } from '../training/tests.ts'
import { leftSince } from './leaving.ts'
import { carriedOf, type Setup, setupOf } from './setup.ts'

export interface RoundView extends WithSteps {
  readonly number: number
}

/** All that the dealer's screen shows. The screen folds the steps with `core`, as the service does. */
export interface TableView extends Omit<TableNotes, 'leavers'> {
  /** The table's number. */
  readonly id: number
  /** All the school's tables. */
  readonly tables: readonly SchoolTable[]
  /** Whether any device is paired. */
  readonly paired: boolean
  /** What this device is for. Null on the host. */
  readonly post: Post | null
  readonly summons: Summons | null
  /** Goes up by one with each command, whatever it changed. */
  readonly revision: number
  readonly setup: Setup
  /** As they apply to this round: a change waits for the next one. */
  readonly settings: Settings
  /** Until its first entry its number is only the next that is free, which another table may take. */
  readonly round: RoundView
  /** How the dealer likes to key a round. The one in progress has its own way among its facts. */
  readonly way: Way
  /** The last round of this game, for repeating its bets, unless they were in another unit. */
  readonly previous: RoundView | null
  /** The seats whose players have left since that round. */
  readonly left: readonly Seat[]
  /** The last round dealt, of any game. */
  readonly lastRound: number | null
  readonly shift: (Shift & { readonly lastActive: number }) | null
  /** This is the sample ledger, and not the table's own. */
  readonly sample: boolean
  readonly payFirst: boolean
  /** The trainee's answer to the round in progress. */
  readonly answer: Answer | null
  readonly test: TestInProgress | null
  /** None means that the table is unprotected. */
  readonly supervisors: readonly string[]
  /** Each name that was renamed or merged, and what its person goes by. */
  readonly formerNames: readonly Spelling[]
}

export function tableView(ledger: Ledger): TableView {
  const table = readTable(ledger)
  const { roundId, game } = table
  const open = roundId === null ? undefined : readRound(ledger, roundId)
  const { latest, shift, carried, ...recorded } = recordedPart(ledger, table, open)
  const opening = open ? [] : openingOf(ledger, game)
  const { leavers, ...notes } = readTableNotes(ledger)
  return {
    ...recorded,
    ...notes,
    id: ledger.table,
    post: null,
    summons: readSummons(ledger),
    revision: latestRevision(ledger),
    setup: setupOf(ledger, table, carried),
    way: readWay(ledger, table.dealer),
    left: leftSince(recorded.previous?.number, leavers),
    round: open
      ? viewOf(open)
      : {
          number: nextRoundNumber(ledger),
          game,
          rules: latest.rules[game],
          steps: opening.length > 0 ? [opening] : [],
        },
    shift: shift && { ...shift, lastActive: Math.max(shift.lastActive, open?.entries.at(-1)?.at ?? 0) },
    sample: isSample(ledger.path),
  }
}

type Recorded = Omit<
  TableView,
  'id' | 'post' | 'summons' | 'revision' | 'setup' | 'round' | 'way' | 'left' | 'sample' | keyof TableNotes
> & {
  readonly latest: Settings
  readonly carried: Setup['carried']
}

const remembered = new WeakMap<Ledger, { key: string; head: Link; part: Recorded }>()

/** What comes from final records, kept until one is added that could change it. Reading it for each key more than doubles an entry's work. */
function recordedPart(
  ledger: Ledger,
  { roundId, shiftId, game, payFirst }: Table,
  open: Round | undefined,
): Recorded {
  const head = chainHead(ledger)
  const key = [roundId, shiftId, game, payFirst].join()
  const earlier = remembered.get(ledger)
  if (earlier?.key === key && (earlier.head.hash === head.hash || isQuietSince(ledger, earlier.head))) {
    earlier.head = head
    return earlier.part
  }

  const latest = readSettings(ledger)
  const shift = shiftId === null ? undefined : readShift(ledger, shiftId)
  const last = lastDealtRound(ledger, game)
  const previous = last === undefined ? undefined : readRound(ledger, last)
  const part = {
    latest,
    tables: listTables(ledger),
    paired: hasPairings(ledger),
    carried: carriedOf(ledger, open?.game),
    settings: open ? { ...readSettings(ledger, open.settingsId), settling: latest.settling } : latest,
    lastRound: lastDealtRound(ledger) ?? null,
    shift: shift ? { ...shift, lastActive: Math.max(shift.openedAt, lastSettledAt(ledger, shift.id)) } : null,
    payFirst: isPayFirst(ledger),
    answer: (open && findAnswers(ledger, 'round', open.number)[0]) ?? null,
    test: testInProgress(ledger),
    supervisors: supervisorNames(ledger),
    formerNames: formerNames(ledger),
    previous:
      previous && readSettings(ledger, previous.settingsId).currency === latest.currency
        ? viewOf(previous)
        : null,
  }
  remembered.set(ledger, { key, head, part })
  return part
}

function viewOf({ number, game, rules, entries }: Round): RoundView {
  return { number, game, rules, steps: entries.map(({ step }) => step) }
}
