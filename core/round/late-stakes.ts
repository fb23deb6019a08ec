import type { Money } from '../money/money.ts'
import { type Entry, fold, type Step, undoable } from './entries.ts'
import type { Game, GameTypes, Stake } from './game.ts'
import type { Seat } from './seat.ts'

/** A stake that is not what it was when its cards became known. */
export interface LateStake {
  readonly seat: Seat
  readonly bet: string
  readonly before: Money
  readonly after: Money
}

/** Players look at their cards whether or not any is keyed, but not before the dealer has had time to deal them. */
export const DEALING_MS = 15_000

const placeOf = ({ seat, bet }: Omit<Stake, 'amount'>): string => `${seat} ${bet}`

/**
 * A stake is fixed by the first fact that tells on it, and no undo frees it: a card that was seen stays seen.
 * A decision is never late when it is first keyed, so the order of keying makes no difference.
 */
export function lateStakes<T extends GameTypes>(
  game: Game<T>,
  rules: T['rules'],
  entries: readonly Entry<T['fact']>[],
): LateStake[] {
  const { oversight } = game
  const fixed = new Map<string, Money>()
  const steps: Step<T['fact']>[] = []
  let felt = game.blankFelt(rules)
  let dealing: { fact: T['fact']; until: number } | null = null

  function fix(fact: T['fact']): void {
    for (const stake of oversight.stakes(felt))
      if (oversight.tellsOn(fact, stake, felt) && !fixed.has(placeOf(stake)))
        fixed.set(placeOf(stake), stake.amount)
  }

  for (const { at, step } of entries) {
    if (dealing && at > dealing.until) {
      fix(dealing.fact)
      dealing = null
    }
    if (step === 'undo') {
      if (undoable(steps)?.some(({ type }) => type === 'deal')) dealing = null
      felt = fold(game, rules, [...steps, step])
    } else {
      for (const fact of step) {
        game.record(felt, fact)
        if (fact.type === 'deal') dealing = { fact, until: at + DEALING_MS }
        else fix(fact)
      }
    }
    steps.push(step)
  }

  return oversight.stakes(felt).flatMap(({ seat, bet, amount: after }) => {
    const before = fixed.get(placeOf({ seat, bet })) ?? after
    return before === after ? [] : [{ seat, bet, before, after }]
  })
}

export function isSameChange(one: LateStake, other: LateStake): boolean {
  return placeOf(one) === placeOf(other) && one.after === other.after
}

/** Each seat's changes together, in the order given. */
export function bySeat<Late extends LateStake>(changes: readonly Late[]): [Late, ...Late[]][] {
  return changes
    .filter(({ seat }, index) => changes.findIndex((each) => each.seat === seat) === index)
    .map((first) => [first, ...changes.filter((each) => each !== first && each.seat === first.seat)])
}
