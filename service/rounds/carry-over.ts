import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, type GameId, gameOf } from '#core/games/games.ts'
import type { Ledger } from '#db/ledger.ts'
import { lastDealtRound, readRound, type Round } from '#db/rounds.ts'
import { changeSetup, readTableState } from '#db/table-state.ts'

type Carried = { parked: FactOf[] | null; amends: FactOf[] }

const NOTHING: Carried = { parked: null, amends: [] }

function carriedFor(ledger: Ledger, game: GameId): Carried {
  return readTableState(ledger).setup.carried[game] ?? NOTHING
}

export function setCarried(ledger: Ledger, game: GameId, changes: Partial<Carried>): void {
  const { carried } = readTableState(ledger).setup
  changeSetup(ledger, { carried: { ...carried, [game]: { ...carriedFor(ledger, game), ...changes } } })
}

/** What a game's next round starts from, where its chips carry over. It becomes that round's first entry. */
export function openingOf(ledger: Ledger, game: GameId): FactOf[] {
  const { carryOver } = gameOf(game)
  if (!carryOver) return []
  const { parked, amends } = carriedFor(ledger, game)
  const previous = parked ? undefined : readRound(ledger, lastDealtRound(ledger, game) ?? 0)
  return [...(parked ?? carryOver.opening(previous ? feltOf(previous) : null)), ...amends]
}

/** Has a correction reach the chips on the table, where the next opening will not simply follow from it. */
export function amendOpening(ledger: Ledger, original: Round, corrected: Round): void {
  const { game, number, source } = corrected
  const { carryOver } = gameOf(game)
  if (!carryOver || source === 'import') return
  const { parked, amends } = carriedFor(ledger, game)
  const { roundId, setup } = readTableState(ledger)
  const follows =
    !parked && (roundId === null || setup.game !== game) && lastDealtRound(ledger, game) === number
  if (!follows)
    setCarried(ledger, game, {
      amends: [...amends, ...carryOver.amends(feltOf(original), feltOf(corrected))],
    })
}
