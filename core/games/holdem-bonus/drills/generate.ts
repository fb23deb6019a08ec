import { known } from '#core/base/invariant.ts'
import type { Random } from '#core/base/random.ts'
import { type Card, DECK } from '#core/cards/card.ts'
import { changeWanted, pileToColourUp, pileToRead } from '#core/drills/chip-work.ts'
import { pileWithin } from '#core/drills/piles.ts'
import type { Level } from '#core/drills/question.ts'
import { hundredths, type Money, sum, times } from '#core/money/money.ts'
import { SEATS } from '#core/round/seat.ts'
import type { Limit, Stakes } from '#core/round/stakes.ts'
import { STREET_RULES, STREETS } from '../play/bets.ts'
import type { CardHolder, Fact, Irregularity } from '../play/facts.ts'
import {
  BY_DECISIONS,
  IRREGULARITIES,
  IRREGULARITY_KINDS,
  type IrregularityKind,
} from '../play/irregularity-kinds.ts'
import type { Rules } from '../play/rules.ts'
import { dealOfKind } from './hard-deals.ts'
import type { Question, Topic } from './question.ts'

type Recipe = Topic & { readonly level: Level }

export function generate(recipe: Recipe, stakes: Stakes, rules: Rules, random: Random): Question {
  const { drill, level } = recipe
  const holdem = { drill, game: 'holdem-bonus', rules, chips: stakes.chips } as const
  if (drill === 'ruling') return { ...holdem, ...interruptedRound(level, stakes, random) }
  if (drill === 'stack') return { ...holdem, steps: [], pile: pileToRead(level, stakes.chips, random) }
  if (drill === 'change') {
    const change = random.chance(0.5) && changeWanted(level, stakes.chips, random)
    return { ...holdem, steps: [], ...(change || { pile: pileToColourUp(level, stakes.chips, random) }) }
  }
  if (drill !== 'cut') return { ...holdem, steps: [showdown(recipe, stakes, rules, random)] }
  const stake = stakeWithin(stakes.limits.ante, level === 3, stakes, random)
  return {
    ...holdem,
    steps: [],
    amount: times(stake, random.pick(level === 1 ? [2, 3, 4] : [3, 5, 15, 25, 30])),
  }
}

function stakeWithin(limit: Limit, awkward: boolean, { chips }: Stakes, random: Random): Money {
  return sum(pileWithin(limit, awkward, chips, random) ?? [limit.min])
}

function cardFacts(holder: CardHolder, cards: readonly Card[]): Fact[] {
  return cards.map((card, index) => ({ type: 'card', holder, index, card }))
}

function showdown({ drill, hard, level }: Recipe, stakes: Stakes, rules: Rules, random: Random): Fact[] {
  const { board, hole, dealer } = dealOfKind(hard, rules, random)
  const awkward = hard === 'awkward-stakes' || (level === 3 && random.chance(0.5))
  const withBonus = drill === 'bonus' || hard.startsWith('bonus') || random.chance(level / 4)
  return [
    { type: 'ante', seat: 1, amount: stakeWithin(stakes.limits.ante, awkward, stakes, random) },
    {
      type: 'bonus',
      seat: 1,
      amount: withBonus ? stakeWithin(stakes.limits.bonus, awkward, stakes, random) : hundredths(0),
    },
    { type: 'deal' },
    ...STREETS.map((street): Fact => ({
      type: 'decide',
      seat: 1,
      street,
      decision: street === 'flop' || random.chance(0.6) ? 'bet' : 'check',
    })),
    ...cardFacts('board', board),
    ...cardFacts('dealer', dealer),
    ...cardFacts(1, hole),
  ]
}

/** These describe no event to rule on, or have no answer among the three verdicts. */
const UNASKED: readonly IrregularityKind[] = ['other', 'supervisor-void', 'walked-away']

/** A round stopped part of the way through one street's decisions. */
function interruptedRound(level: Level, stakes: Stakes, random: Random): Pick<Question, 'steps' | 'report'> {
  const all = IRREGULARITY_KINDS.filter((each) => !UNASKED.includes(each))
  const kind = random.chance(level / 4) ? random.pick(BY_DECISIONS) : random.pick(all)
  const seats = random
    .shuffled(SEATS)
    .slice(0, 2 + level)
    .sort()
  const deck = random.shuffled(DECK)
  const beforeAnyDecision = kind === 'one-card-exposed' || kind === 'cards-exposed'
  const street = beforeAnyDecision
    ? 'flop'
    : random.pick(kind.startsWith('burn') ? STREETS.slice(1) : STREETS)
  const folded = beforeAnyDecision ? [] : seats.slice(2).filter(() => random.chance(0.4))
  const facts: Fact[] = [
    ...seats.map((seat): Fact => ({ type: 'ante', seat, amount: stakes.limits.ante.min })),
    { type: 'deal' },
  ]

  for (const each of STREETS.slice(0, STREETS.indexOf(street) + 1)) {
    const quiet = beforeAnyDecision || kind === 'burn-missed'
    const decided = seats.filter(
      (seat, index) =>
        each !== street ||
        (!quiet && (index === 0 || (index > 1 && (folded.includes(seat) || random.chance(0.4))))),
    )
    for (const seat of decided.filter((one) => each === 'flop' || !folded.includes(one))) {
      const misbet = kind === 'wrong-bet-size' && each === street && seat === seats[0]
      const declines = each === 'flop' ? folded.includes(seat) : random.chance(0.5) && !misbet
      facts.push({
        type: 'decide',
        seat,
        street: each,
        decision: declines ? STREET_RULES[each].decline : 'bet',
      })
    }
  }
  const shown = known(STREET_RULES[street].cards[0])
  facts.push(...cardFacts('board', deck.slice(0, shown)))

  const asks = IRREGULARITIES[kind]
  const report: Irregularity = {
    ...{ type: 'irregularity', kind },
    seats:
      asks === 'seats'
        ? seats.slice(0, 2)
        : asks === 'seat'
          ? [random.pick(seats.slice(0, 2))]
          : asks === 'bet'
            ? seats.slice(0, 1)
            : [],
    card: asks === 'card' ? known(deck[kind === 'burn-missed' ? (shown === 3 ? 0 : 3) : 20]) : null,
    street: asks === 'street' || asks === 'bet' ? street : null,
    amount: asks === 'bet' ? times(stakes.limits.ante.min, 3) : null,
  }
  return { steps: [facts], report }
}
