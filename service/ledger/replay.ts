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
/** A step of more, such as a whole table's bets, seldom comes again, and would crowd out those that do. */
const MOST_FACTS = 4

/** Settles stored rounds again from their entries, under their stored rules. */
export class Replayer {
  readonly #ledger: Ledger
  // Most rounds share their rules and their steps. Parsing each afresh makes an audit a quarter slower.
  readonly #rules = new Map<number, RulesOf>()
  readonly #steps = new Map<GameId, Map<string, Step<FactOf>>>()

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  replay([[, , , gameId, ruleSet, engine], summary, seats, bets, , entries]: SettlementRecord): Replay {
    try {
      const game = gameOf(gameId)
      const steps = this.#stepsOf(gameId, entries)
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

  #stepsOf(game: GameId, entries: SettlementRecord[5]): Step<FactOf>[] {
    let parsed = this.#steps.get(game)
    if (!parsed) this.#steps.set(game, (parsed = new Map<string, Step<FactOf>>()))
    return entries.map(([, text]) => {
      let step = parsed.get(text)
      if (step) return step
      step = parseStep(gameOf(game), text)
      if ((step === 'undo' || step.length <= MOST_FACTS) && parsed.size < MOST_STEPS) parsed.set(text, step)
      return step
    })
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
