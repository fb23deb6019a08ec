import type { Ask } from '#core/games/drills.ts'
import { type Change, changesBetween, rekeyed } from '#core/games/holdem-bonus/play/changes.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { type Motion, motionsInOrder } from '#core/games/holdem-bonus/play/paying.ts'
import { type Prompt, promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { resultsOf, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { Step } from '#core/round/entries.ts'
import type { Way } from '#core/round/way.ts'
import type { Settings } from '#core/table/settings.ts'
import type { TableView } from '#service/protocol.ts'

interface Table {
  /** Chips are being moved. A correction's draft has a review of its own. */
  readonly live: boolean
  readonly felt: Felt
  readonly steps: readonly Step<Fact>[]
  readonly previous: Felt | null
  readonly settings: Settings
  /** How the dealer likes to key a round. */
  readonly way: Way
  /** With pay first, the results are held back. */
  readonly concealed: boolean
  /** With pay first, the trainee's next call. */
  readonly call: Ask | undefined
  /** Their marked answer, once every call is made. */
  readonly answer: TableView['answer']
}

/** What a key is read against. */
export interface Round extends Table {
  readonly prompt: Prompt
  /** Of the seats whose facts are all in. */
  readonly results: readonly SettledSeat[]
  /** Theirs, in the order of settling. */
  readonly motions: readonly Motion[]
  /** The felt without the last step, and what that step changed. */
  readonly before: Felt
  readonly latest: readonly Change[]
  /** The subjects that were keyed again since the deal. */
  readonly rekeyed: ReadonlySet<string>
}

export function roundAt(table: Table): Round {
  const { felt, steps, settings, concealed } = table
  const results = concealed ? [] : resultsOf(felt)
  const before = feltOf({ rules: felt.rules, steps: steps.slice(0, -1) })
  return {
    ...table,
    prompt: promptOf(felt, settings.settling.from),
    results,
    motions: motionsInOrder(results, settings.settling),
    before,
    latest: changesBetween(before, felt),
    rekeyed: rekeyed(steps),
  }
}

/** By subject: what the last key put down or took away, and what was keyed again since the deal. */
export type Marks = Readonly<Partial<Record<string, 'fresh' | 'changed'>>>

export function marksOn(round: Round): Marks {
  return Object.fromEntries([
    ...round.latest.map(({ subject }) => [subject, 'fresh'] as const),
    ...[...round.rekeyed].map((subject) => [subject, 'changed'] as const),
  ])
}
