import { known } from '#core/base/invariant.ts'
import { attempt } from '#core/base/refusal.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, type GameId, gameOf } from '#core/games/games.ts'
import type { Ledger } from '#db/ledger.ts'
import { asOf, lastDealtRound, readRound } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { correctionsSince } from '#db/stack-corrections.ts'
import { readSeating } from '#db/table.ts'

/** What a game's next round starts from, where its chips stay on the table. */
export interface CarriedOver {
  /** The last round as it now stands. */
  readonly stacks: FactOf[]
  /** What the dealer has keyed since, without dealing. */
  readonly seating: FactOf[]
  /** What corrections to earlier rounds still owe to the stacks. */
  readonly amends: FactOf[]
}

export function carriedOver(ledger: Ledger, game: GameId): CarriedOver | null {
  const { carryOver } = gameOf(game)
  if (!carryOver) return null
  const last = readRound(ledger, lastDealtRound(ledger, game) ?? 0)
  const stacks = carryOver.opening(last ? feltOf(last) : null)
  const amends = (last ? correctionsSince(ledger, game, last.number) : []).flatMap(
    ({ round, before, after }) => {
      const corrected = known(readRound(ledger, round))
      return carryOver.amends(feltOf(asOf(corrected, before)), feltOf(asOf(corrected, after)))
    },
  )
  return { stacks, seating: seatingAfter(ledger, game, stacks), amends }
}

/** The next round's first entry, or nothing where no chips carry over. */
export function openingOf(ledger: Ledger, game: GameId): FactOf[] {
  const carried = carriedOver(ledger, game)
  return carried ? [...carried.stacks, ...carried.seating, ...carried.amends] : []
}

/** Only what could be keyed now, which leaves out an old opening, and a seat that a correction has since emptied. */
function seatingAfter(ledger: Ledger, id: GameId, stacks: FactOf[]): FactOf[] {
  const game = gameOf(id)
  const felt = feltOf({ game: id, rules: readSettings(ledger).rules[id], steps: [stacks] })
  return readSeating(ledger, id).filter(
    (fact) =>
      attempt(() => {
        game.check(felt, fact)
        game.record(felt, fact)
      }).ok,
  )
}
