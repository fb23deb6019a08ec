import { hash } from 'node:crypto'
import { refuse, unwrap } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { identityOf, type FileRound } from '#core/games/round-file.ts'
import { addActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import { addEntries, addRound, asOf, roundWithUid } from '#db/rounds.ts'
import { addSettlement } from '#db/settlements.ts'
import { addShift, addShiftClose, trayFigures } from '#db/shifts.ts'
import { tableNumbered } from '#db/tables.ts'
import { readRounds } from '../files/round-file.ts'
import { settledRound } from '../rounds/detail.ts'
import { storedSettingsId } from '../rounds/open-round.ts'

export interface ImportOptions {
  readonly table?: number
  readonly now: number
  readonly by: string | null
  readonly progress: (fraction: number) => void
}

type Counts = Record<'added' | 'known', number>

/** The file's rounds that the ledger lacks, each with its id. It counts into `counts` as it goes. */
function* newRounds(
  ledger: Ledger,
  path: string,
  progress: ImportOptions['progress'],
  counts: Counts,
): Generator<[uid: string, round: FileRound]> {
  let soFar = ''
  for (const { label, round: read } of readRounds(path, progress)) {
    const round = unwrap(read)
    const identity = identityOf(round)
    // A round with no id is named by itself and all before it: the same file gives the same names.
    soFar = hash('sha256', soFar + identity)
    const uid = round.id ?? `import-${soFar.slice(0, 32)}`
    const number = roundWithUid(ledger, uid)
    if (number !== undefined && !identitiesOf(ledger, number).includes(identity))
      refuse('bad-round.id-taken', { number }, { round: label })
    counts[number === undefined ? 'added' : 'known']++
    if (number === undefined) yield [uid, round]
  }
}

/** Refuses what an import would refuse, without holding up any table. An id that the file itself uses twice is left to the import. */
export function checkImport(ledger: Ledger, path: string, progress: ImportOptions['progress']): Counts {
  const counts = { added: 0, known: 0 }
  for (const [, { game, felt }] of newRounds(ledger, path, progress, counts)) gameOf(game).book(felt)
  return counts
}

/** All or nothing. The rounds get a shift of their own, so that they never touch the table's tray. */
export function importRounds(
  opened: Ledger,
  path: string,
  { table = opened.table, now, by, progress }: ImportOptions,
): Counts {
  const ledger = tableNumbered(opened, table)
  return ledger.transaction(() => {
    const counts = { added: 0, known: 0 }
    let shiftId: number | undefined
    for (const [uid, round] of newRounds(ledger, path, progress, counts)) {
      const { game, rules, facts, felt } = round
      shiftId ??= addShift(ledger, now, 'import')
      const settingsId = storedSettingsId({ ledger, now })
      const stored = addRound(ledger, {
        uid,
        game,
        rules,
        settingsId,
        source: 'import',
        startedAt: now,
      })
      addSettlement(ledger, addEntries(ledger, stored, [{ at: now, step: facts }]), gameOf(game).book(felt), {
        shiftId,
        at: now,
        dealer: null,
        players: {},
      })
    }
    if (shiftId !== undefined) {
      addActivity(ledger, now, 'import', by, { count: counts.added })
      addShiftClose(ledger, shiftId, now, trayFigures(ledger, shiftId), storedSettingsId({ ledger, now }))
    }
    return counts
  })
}

/** Every version, so that a file is still known after one of its rounds has been corrected here. */
function identitiesOf(ledger: Ledger, number: number): string[] {
  const round = settledRound(ledger, number)
  return round.versions.map(({ entryCount }) =>
    identityOf({
      game: round.game,
      rules: round.rules,
      felt: feltOf(asOf(round, entryCount)),
    }),
  )
}
