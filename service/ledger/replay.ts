import { known } from '#core/base/invariant.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { type FactOf, type GameId, gameOf, type RulesOf } from '#core/games/games.ts'
import type { Booking } from '#core/round/booking.ts'
import type { Step } from '#core/round/entries.ts'
import { parseStep } from '#core/round/step-text.ts'
import type { Ledger } from '#db/ledger.ts'
import type { SettlementRecord } from '#db/records.ts'
import { readRuleSet } from '#db/rule-sets.ts'
import { rowsOf } from '#db/settlements.ts'

export interface Replay {
  /** What differs between the stored rows and what their own engine gives. */
  readonly difference?: string
  /** They are as their engine booked them, but a fix since then books them otherwise. */
  readonly superseded?: boolean
}

const MOST_STEPS = 10_000

/** Settles stored rounds again from their entries, under their stored rules. */
export class Replayer {
  readonly #ledger: Ledger
  // Most rounds share their rules and their steps. Parsing each afresh makes an audit a quarter slower.
  readonly #rules = new Map<number, RulesOf>()
  readonly #steps = new Map<string, Step<FactOf>>()

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  replay([[, , , gameId, ruleSet, engine], summary, seats, bets, , entries]: SettlementRecord): Replay {
    try {
      const game = gameOf(gameId)
      const steps = entries.map(([, text]) => this.#stepOf(gameId, text))
      const felt = feltOf({ game: gameId, rules: this.#rulesOf(gameId, ruleSet), steps })
      const differenceFrom = (booking: Booking): string | undefined => {
        const due = rowsOf(booking, game.banked)
        return (
          firstDifference(bets, due[2]) ??
          firstDifference(seats, due[1]) ??
          firstDifference([summary], [due[0]])
        )
      }
      const today = differenceFrom(game.book(felt))
      const earlier = game.earlierEngines[engine - 1]
      if (!today || !earlier) return { difference: today }
      return { difference: differenceFrom(earlier(felt)), superseded: true }
    } catch {
      // Entries that were tampered with may break any invariant at all.
      return { difference: 'entries' }
    }
  }

  #stepOf(game: GameId, text: string): Step<FactOf> {
    let step = this.#steps.get(game + text)
    if (step) return step
    step = parseStep(gameOf(game), text)
    if (this.#steps.size < MOST_STEPS) this.#steps.set(game + text, step)
    return step
  }

  #rulesOf(game: GameId, ruleSet: number): RulesOf {
    if (!this.#rules.has(ruleSet)) this.#rules.set(ruleSet, readRuleSet(this.#ledger, game, ruleSet))
    return known(this.#rules.get(ruleSet))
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
