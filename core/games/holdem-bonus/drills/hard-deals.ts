import type { Random } from '#core/base/random.ts'
import { type Card, DECK, heightOf } from '#core/cards/card.ts'
import { bestHand, compareHands, decidingRanks, fiveCards, type Hand, HAND_NAMES } from '#core/cards/hand.ts'
import { holeLine } from '../play/bonus.ts'
import type { Rules } from '../play/rules.ts'

export const HARD_KINDS = [
  'plain',
  'kicker',
  'board-plays',
  'counterfeit',
  'three-pairs',
  'wheel',
  'close-flush',
  'ante-push',
  'bonus',
  'bonus-on-loss',
  'awkward-stakes',
] as const
export type HardKind = (typeof HARD_KINDS)[number]

export interface Deal {
  readonly board: Card[]
  readonly hole: Card[]
  readonly dealer: Card[]
}

type Test = (deal: Deal & { player: Hand; house: Hand }, rules: Rules) => boolean

function pairsIn(cards: readonly Card[]): number {
  const heights = cards.map(heightOf)
  return [...new Set(heights)].filter((height) => heights.filter((each) => each === height).length === 2)
    .length
}

const TESTS: Readonly<Record<HardKind, Test>> = {
  plain: () => true,
  'awkward-stakes': ({ player, house }) => player.strength > house.strength,
  kicker: ({ player, house }) => compareHands(player, house).by === 'kicker' && player.name !== 'high-card',
  'board-plays': ({ player, house }) => compareHands(player, house).by === 'board',
  // A pocket pair that two higher pairs on the board have pushed out of the five.
  counterfeit: ({ hole, player }) =>
    pairsIn(hole) === 1 &&
    player.name === 'two-pair' &&
    !hole.every((card) => fiveCards(player).includes(card)),
  'three-pairs': ({ player }) => player.name === 'two-pair' && pairsIn(player.from) === 3,
  wheel: ({ player }) => player.name === 'straight' && decidingRanks(player)[0] === '5',
  'close-flush': ({ player, house }) => compareHands(player, house).by === 'flush-card',
  // The best hand that wins and still pushes the Ante: a straight, where the Ante needs a flush.
  'ante-push': ({ player, house }, { anteQualifier }) =>
    player.strength > house.strength && player.name === HAND_NAMES[HAND_NAMES.indexOf(anteQualifier) - 1],
  bonus: ({ hole }) => holeLine(hole) !== null && holeLine(hole) !== 'lowPair',
  'bonus-on-loss': ({ hole, player, house }) => holeLine(hole) !== null && player.strength < house.strength,
}

/** Shuffles until the deal is of the kind. The rarest takes a few hundred tries. */
export function dealOfKind(kind: HardKind, rules: Rules, random: Random): Deal {
  for (;;) {
    const deck = random.shuffled(DECK)
    const deal = { board: deck.slice(0, 5), hole: deck.slice(5, 7), dealer: deck.slice(7, 9) }
    if (
      TESTS[kind](
        { ...deal, player: bestHand(deal.board, deal.hole), house: bestHand(deal.board, deal.dealer) },
        rules,
      )
    )
      return deal
  }
}
