import { known } from '#core/base/invariant.ts'
import { type Card, type Rank, rankOf, showCard, showRank, suitOf } from '#core/cards/card.ts'
import { decidingRanks, type Hand } from '#core/cards/hand.ts'
import { isKey, type Translate } from '../phrases/catalogue.ts'

export function wordRank(t: Translate, rank: Rank): string {
  const key = `rank.${rank}`
  return isKey(key) ? t(key) : showRank(rank)
}

export function wordCard(t: Translate, card: Card): string {
  return t('card.name', { rank: wordRank(t, rankOf(card)), suit: t(`suit.${suitOf(card)}`) })
}

export function showCards(cards: readonly Card[]): string {
  return cards.map(showCard).join(' ')
}

/** As a dealer announces it: "kings full of 7s". */
export function wordHand(t: Translate, hand: Hand): string {
  const [high = '', low = ''] = decidingRanks(hand).map((rank) => wordRank(t, rank))
  return t(`held.${hand.name}`, {
    high,
    highs: t('card.several', { rank: high }),
    lows: t('card.several', { rank: low }),
  })
}

/** In full words, to be said aloud: "a pair of sixes". */
export function sayHand(t: Translate, hand: Hand): string {
  const ranks = decidingRanks(hand)
  const high = known(ranks[0])
  return t(`aloud.hand.${hand.name}`, {
    high: t(`aloud.rank.${high}`),
    highs: t(`aloud.ranks.${high}`),
    lows: t(`aloud.ranks.${ranks[1] ?? high}`),
  })
}

export function wordCardFact(t: Translate, { card, by }: { card: Card | null; by?: 'camera' }): string {
  if (!card) return t('fact.cardOff')
  return by ? t('camera.read', { card: showCard(card) }) : showCard(card)
}
