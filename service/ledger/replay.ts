import { gameOf } from '#core/games.ts'
import { known } from '#core/invariant.ts'
import { fold } from '#core/round/entries.ts'
import type { GameId } from '#core/round/game.ts'
import { parseStep } from '#core/round/step-text.ts'
import type { Ledger } from '#db/ledger.ts'
import { readRecord, type SettlementRecord } from '#db/records.ts'
import { rowsOf } from '#db/settlements.ts'

/** Settles stored rounds again from their entries, under their stored rules. */
export class Replayer {
  readonly #ledger: Ledger
  readonly #rules = new Map<number, unknown>()

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  /** What differs between the stored rows and the replay, or undefined if nothing does. */
  differenceIn([[, , , gameId, ruleSet], summary, seats, bets, , entries]: SettlementRecord):
    string | undefined {
    try {
      const game = gameOf(gameId as GameId)
      if (!this.#rules.has(ruleSet)) {
        this.#rules.set(
          ruleSet,
          game.parseRules(JSON.parse(String(known(readRecord(this.#ledger, 'rule_sets', ruleSet))[1]))),
        )
      }
      const steps = entries.map(([, text]) => parseStep(game, text))
      const due = rowsOf(game.book(fold(game, this.#rules.get(ruleSet), steps)), game.banked)
      return (
        firstDifference(bets, due[2]) ??
        firstDifference(seats, due[1]) ??
        firstDifference([summary], [due[0]])
      )
    } catch {
      // Entries that were tampered with may break any invariant at all.
      return 'entries'
    }
  }
}

function firstDifference(stored: readonly unknown[][], due: readonly unknown[][]): string | undefined {
  for (let index = 0; index < Math.max(stored.length, due.length); index++) {
    const [one = [], other = []] = [stored[index], due[index]]
    if (one.length !== other.length || one.some((value, place) => value !== other[place])) {
      return `${JSON.stringify(one)} ≠ ${JSON.stringify(other)}`
    }
  }
  return undefined
}
