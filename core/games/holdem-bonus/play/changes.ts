import { standingFacts, type Step } from '#core/round/entries.ts'
import { seated } from '#core/round/seat.ts'
import { STREETS } from './bets.ts'
import { type CardHolder, type Fact, subjectOf } from './facts.ts'
import { cardsOf, decisionOf, type Felt } from './felt.ts'

/** One thing that is not on the felt as it was. */
export interface Change {
  readonly subject: string
  readonly before?: Fact
  readonly after?: Fact
}

/** All that a payout rests on, each thing once. */
export function factsOn(felt: Felt): Map<string, Fact> {
  const seats = seated(felt.seats)
  const facts: Fact[] = []
  for (const each of seats) {
    const { seat } = each
    facts.push({ type: 'ante', seat, amount: each.ante })
    if (each.bonus > 0) facts.push({ type: 'bonus', seat, amount: each.bonus })
    for (const street of STREETS) {
      const decision = decisionOf(each, street)
      if (decision) facts.push({ type: 'decide', seat, street, decision })
    }
    if (each.mucked) facts.push({ type: 'muck', seat, mucked: true })
  }
  const holders: CardHolder[] = ['board', 'dealer', ...seats.map(({ seat }) => seat)]
  for (const holder of holders)
    cardsOf(felt, holder).forEach((card, index) => card && facts.push({ type: 'card', holder, index, card }))
  return new Map(facts.map((fact) => [subjectOf(fact) ?? fact.type, fact]))
}

export function changesBetween(earlier: Felt, later: Felt): Change[] {
  const [was, is] = [factsOn(earlier), factsOn(later)]
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((subject) => ({ subject, before: was.get(subject), after: is.get(subject) }))
    .filter(({ before, after }) => !isSame(before, after))
}

function isSame(one?: Fact, other?: Fact): boolean {
  return !!one && !!other && (Object.keys(one) as (keyof Fact)[]).every((key) => one[key] === other[key])
}

/** The subjects that were keyed again after the deal, and the stakes that were first keyed then. */
export function rekeyed(steps: readonly Step<Fact>[]): Set<string> {
  const keyed = new Set<string>()
  const again = new Set<string>()
  let dealt = false
  for (const fact of standingFacts(steps)) {
    dealt ||= fact.type === 'deal'
    const subject = fact.type === 'sit-out' ? `ante ${fact.seat}` : subjectOf(fact)
    if (subject === null) continue
    if (dealt && (keyed.has(subject) || 'amount' in fact)) again.add(subject)
    keyed.add(subject)
  }
  return again
}
