import { type Card, DECK } from '#core/cards/card.ts'
import type { Money } from '#core/money/money.ts'
import type { BySeat, Seat } from '#core/round/seat.ts'
import type { Stage, Street } from './bets.ts'
import type { Fact, Irregularity } from './facts.ts'
import { type Felt, holdersOfCards, mayBeAhead } from './felt.ts'
import { IRREGULARITIES, type IrregularityKind, type Topic, TOPICS } from './irregularity-kinds.ts'
import { possibleKinds, possibleSeats, possibleStages, possibleStreets } from './possible.ts'
import { couldBeUnburnt, seatsConcerned } from './ruling.ts'
import { type SoFar, unkeyedIn, waysSoFar } from './so-far.ts'

/** What the dealer has said so far of something that went wrong. */
export interface Account {
  readonly topic?: Topic
  readonly kind?: IrregularityKind
  readonly seats?: readonly Seat[]
  readonly street?: Street
  readonly stage?: Stage
  readonly card?: Card
  readonly amount?: Money
  readonly soFar?: Readonly<BySeat<SoFar>>
}

export type Query =
  | { readonly asks: 'topic'; readonly options: readonly Topic[] }
  | { readonly asks: 'kind'; readonly options: readonly IrregularityKind[]; readonly topic: Topic }
  | { readonly asks: 'seat' | 'seats'; readonly options: readonly Seat[] }
  | { readonly asks: 'street'; readonly options: readonly Street[] }
  | { readonly asks: 'stage'; readonly options: readonly Stage[] }
  | { readonly asks: 'card'; readonly options: readonly Card[] }
  | { readonly asks: 'amount' }
  | {
      readonly asks: 'so-far'
      readonly options: readonly SoFar[]
      readonly seat: Seat
      readonly stage: Stage
    }

/** One step: first the decisions that were made and not yet keyed, so that the ruling goes by the real table. */
export interface Finding {
  readonly asks: 'nothing'
  readonly decisions: readonly Fact[]
  readonly report: Irregularity
}

/** The next thing to ask the dealer, or what to record once nothing is left to ask. */
export function inquire(felt: Felt, account: Account): Query | Finding {
  const { topic, seats, card, amount } = account
  const kind = account.kind ?? (topic === 'other' ? topic : undefined)
  if (!kind)
    return topic
      ? { asks: 'kind', topic, options: possibleKinds(felt, topic) }
      : { asks: 'topic', options: TOPICS.filter((each) => possibleKinds(felt, each).length > 0) }

  const needs = IRREGULARITIES[kind]
  if (!seats && (needs === 'seat' || needs === 'seats' || needs === 'bet'))
    return { asks: needs === 'seats' ? needs : 'seat', options: possibleSeats(felt, kind) }

  // Step by step, the card of a missed burn says which street it was.
  const streets = kind === 'burn-missed' && !mayBeAhead(felt) ? null : possibleStreets(felt, kind, seats?.[0])
  const street = streets && (account.street ?? theOnly(streets))
  if (streets && !street) return { asks: 'street', options: streets }
  const stages = possibleStages(felt, kind)
  const during = mayBeAhead(felt) ? (street ?? account.stage ?? theOnly(stages)) : null
  if (during === undefined) return { asks: 'stage', options: stages }

  if (needs === 'card' && !card) return { asks: 'card', options: possibleCards(felt, kind, during) }
  if (needs === 'bet' && !amount) return { asks: 'amount' }
  return catchUp(felt, account, {
    ...{ type: 'irregularity', kind, seats: [...(seats ?? [])] },
    ...{ card: card ?? null, street: street ?? null, amount: amount ?? null, during },
  })
}

function catchUp(felt: Felt, { soFar }: Account, report: Irregularity): Query | Finding {
  const stage = report.during
  if (!stage) return { asks: 'nothing', decisions: [], report }
  const decisions: Fact[] = []
  for (const facts of seatsConcerned(felt, report)) {
    const { seat } = facts
    const options = waysSoFar(facts, stage)
    const said = soFar?.[seat] ?? theOnly(options)
    if (!said) return { asks: 'so-far', seat, stage, options }
    decisions.push(...unkeyedIn(facts, said))
  }
  return { asks: 'nothing', decisions, report }
}

function possibleCards(felt: Felt, kind: IrregularityKind, during: Stage | null): Card[] {
  const used = holdersOfCards(felt)
  return DECK.filter((card) =>
    kind === 'burn-missed' ? couldBeUnburnt(felt, card, during) : !used.has(card),
  )
}

function theOnly<T>(options: readonly T[]): T | undefined {
  return options.length === 1 ? options[0] : undefined
}
