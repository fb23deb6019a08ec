import { hash } from 'node:crypto'
import { refuse, unwrap } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { identityOf } from '#core/games/round-file.ts'
import { addActivity } from '#db/activity.ts'
import type { Ledger } from '#db/ledger.ts'
import { addEntries, addRound, asOf, roundWithUid } from '#db/rounds.ts'
import { addSettlement } from '#db/settlements.ts'
import { addShift, addShiftClose, trayFigures } from '#db/shifts.ts'
import { readRounds } from '../files/round-file.ts'
import { settledRound } from '../rounds/detail.ts'
import { storedSettingsId } from '../rounds/open-round.ts'

export interface ImportOptions {
  readonly now: number
  readonly by: string | null
  readonly progress: (fraction: number) => void
}

/** All or nothing. The rounds get a shift of their own, so that they never touch the table's tray. */
export function importRounds(
  ledger: Ledger,
  path: string,
  { now, by, progress }: ImportOptions,
): { added: number; known: number } {
  return ledger.transaction(() => {
    const counts = { added: 0, known: 0 }
    let shiftId: number | undefined
    let soFar = ''
    for (const { label, round: read } of readRounds(path, progress)) {
      const round = unwrap(read)
      const identity = identityOf(round)
      // A round with no id is named by itself and all before it: the same file gives the same names.
      soFar = hash('sha256', soFar + identity)
      const uid = round.id ?? `import-${soFar.slice(0, 32)}`
      const number = roundWithUid(ledger, uid)
      if (number !== undefined) {
        if (!identitiesOf(ledger, number).includes(identity))
          refuse('bad-round.id-taken', { number }, { round: label })
        counts.known++
        continue
      }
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
      counts.added++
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
