import { standing, type Step } from '#core/round/entries.ts'
import type { Happening, OrderOfPlay } from '#core/round/game.ts'
import { streetOfCard } from './bets.ts'
import { factsOn } from './changes.ts'
import { type Fact, subjectOf } from './facts.ts'
import { blankFelt, type Felt } from './felt.ts'
import { type Phase, phaseOf, PHASES } from './prompt.ts'
import { record } from './record.ts'
import type { Rules } from './rules.ts'
import { rulingOn, streetBegunBy } from './ruling.ts'

/** A fact that stands, and where it belongs in the hand. */
interface Placed {
  readonly fact: Fact
  readonly effects: readonly Fact[]
  readonly step: number
  readonly phase: Phase
}

/** The steps that have keyed each subject. */
type Keyings = ReadonlyMap<string | null, readonly Placed[]>

/** Null for a round that was keyed step by step, whose entries are its order of play. */
export function orderOfPlay(rules: Rules, steps: readonly Step<Fact>[]): OrderOfPlay<Fact> | null {
  const felt = blankFelt(rules)
  const keyed: Placed[] = []
  for (const step of standing(steps)) {
    for (const fact of steps[step] === 'undo' ? [] : (steps[step] ?? [])) {
      const effects = fact.type === 'irregularity' ? rulingOn(felt, fact).facts : [fact]
      keyed.push({ fact, effects, step, phase: effects.some(endsRound) ? 'pay' : phaseFor(felt, fact) })
      record(felt, fact)
    }
  }
  if (!felt.way) return null
  const changedWays = keyed.some(({ fact, phase }) => fact.type === 'keying' && phase !== 'bets')
  return { keyed: changedWays ? 'both-ways' : 'at-showdown', happenings: happeningsOf(felt, keyed) }
}

function happeningsOf(felt: Felt, keyed: readonly Placed[]): Happening<Fact>[] {
  const keyings = new Map<string | null, Placed[]>()
  for (const each of keyed)
    keyings.set(subjectOf(each.fact), [...(keyings.get(subjectOf(each.fact)) ?? []), each])
  const others = (keyings.get(null) ?? []).filter(({ fact }) => !['keying', 'sit-out'].includes(fact.type))
  const interruptions = others.filter(({ fact }) => fact.type !== 'deal')

  /** Within a phase, what was keyed before a ruling comes before it, and what was keyed after comes after. */
  const rank = ({ fact, phase, step }: Placed): number[] => {
    const isBoard = fact.type === 'card' && fact.holder === 'board'
    const closing = isBoard || fact.type === 'deal' ? 2 : isMissedBurn(fact) ? 1 : 0
    const earlier = interruptions.filter((each) => each.phase === phase && each.step < step).length
    return [PHASES.indexOf(phase), closing, closing ? 0 : earlier, turnOf(fact, step)]
  }
  const placed = [...lastWords(felt, keyings), ...others.map((each) => asItStands(felt, each))]
  placed.sort((one, other) => compare(rank(one), rank(other)))

  const happenings: Placed[][] = []
  for (const each of placed) {
    const last = happenings.at(-1)
    if (last?.[0] && goesWith(last[0], each)) last.push(each)
    else happenings.push([each])
  }
  return happenings.map((together) => ({
    facts: together.map(({ fact }) => fact),
    effects: together.flatMap(({ effects }) => effects),
    steps: together.flatMap((each) => stepsOf(each, keyings)),
  }))
}

/** Each stake, decision and card as it ended up. What was decided for a player who left goes with that ruling. */
function lastWords(felt: Felt, keyings: Keyings): Placed[] {
  return [...factsOn(felt)].flatMap(([subject, fact]) => {
    const first = keyings.get(subject)?.[0]
    if (!first && fact.type === 'decide') return []
    return { fact, effects: [fact], step: first?.step ?? Infinity, phase: phaseFor(felt, fact) }
  })
}

/** The board is shown as it ended up, and a seat that was taken away is not shown at all. */
function asItStands(felt: Felt, placed: Placed): Placed {
  const stands = (effect: Fact): boolean =>
    effect.type !== 'card' && (!('seat' in effect) || effect.seat in felt.seats)
  return { ...placed, effects: placed.effects.filter(stands) }
}

function stepsOf({ fact, step }: Placed, keyings: Keyings): number[] {
  const subject = subjectOf(fact)
  return subject ? (keyings.get(subject) ?? []).map((each) => each.step) : [step]
}

function phaseFor(felt: Felt, fact: Fact): Phase {
  switch (fact.type) {
    case 'ante':
    case 'bonus':
    case 'deal':
      return 'bets'
    case 'decide':
      return fact.street
    case 'card':
      return fact.holder === 'board' ? streetOfCard(fact.index) : 'showdown'
    case 'muck':
      return 'showdown'
    case 'irregularity':
      return fact.during ?? (isMissedBurn(fact) ? streetBegunBy(felt, fact.card) : null) ?? phaseOf(felt)
    default:
      return phaseOf(felt)
  }
}

/** Seats bet and decide from seat 1. They show after the dealer, in the order keyed. A ruling follows them. */
function turnOf(fact: Fact, step: number): number {
  if (subjectOf(fact) === null) return Number.MAX_SAFE_INTEGER
  if (fact.type === 'card') return typeof fact.holder === 'number' ? step : -1
  return fact.type !== 'muck' && 'seat' in fact ? fact.seat : step
}

/** A seat's Ante and Bonus, the cards of one street, or one hand. */
function goesWith({ fact: first, phase }: Placed, next: Placed): boolean {
  const { fact } = next
  if (first.type === 'ante') return fact.type === 'bonus' && fact.seat === first.seat
  return first.type === 'card' && fact.type === 'card' && first.holder === fact.holder && phase === next.phase
}

function isMissedBurn(fact: Fact): boolean {
  return fact.type === 'irregularity' && fact.kind === 'burn-missed'
}

function endsRound({ type }: Fact): boolean {
  return type === 'void-round'
}

function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((each, index) => each - (other[index] ?? 0)).find((difference) => difference !== 0) ?? 0
}
