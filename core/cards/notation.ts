import { quote, refuse } from '../base/refusal.ts'
import { type Card, DECK, type Rank, RANKS, type Suit } from './card.ts'

const SUIT_MARKS: Readonly<Record<string, Suit>> = {
  ...{ S: 's', H: 'h', D: 'd', C: 'c' },
  ...{ '♠': 's', '♥': 'h', '♦': 'd', '♣': 'c' },
  ...{ '♤': 's', '♡': 'h', '♢': 'd', '♧': 'c', '❤': 'h' },
}

const CARDS = new Map<string, Card>(DECK.map((card) => [card, card]))

export function makeCards(cards: readonly Card[]): string {
  return cards.join(' ')
}

/** Reads cards as people write them: `As Td`, `a♠,10♦`, `♠A♦T`, `Ａｓ`. */
export function parseCards(text: string): Card[] {
  // A long file is nearly all in the product's own spelling.
  const spelt = text.split(' ').map((each) => CARDS.get(each))
  return spelt.every((card) => card !== undefined) ? spelt : parseLoosely(text)
}

function parseLoosely(text: string): Card[] {
  const cards: Card[] = []
  let rank: Rank | undefined
  let suit: Suit | undefined
  const unfinished = (): never => refuse('bad-card.unfinished', { value: quote(text) })

  for (const mark of plain(text).match(/10|./gsu) ?? []) {
    const upper = /^[a-z]$/.test(mark) ? mark.toUpperCase() : mark
    const nextRank = upper === '10' ? 'T' : RANKS.find((each) => each === upper)
    const nextSuit = SUIT_MARKS[upper]
    if (/[\s,、]/.test(mark)) {
      if (rank ?? suit) unfinished()
    } else if (nextRank) {
      rank = rank ? unfinished() : nextRank
    } else if (nextSuit) {
      // Only a symbol may stand before its rank: "sA" is more likely a mistake than a spelling.
      suit = suit || (!rank && /[A-Z]/.test(upper)) ? unfinished() : nextSuit
    } else {
      refuse('bad-card.character', { character: nameCharacter(mark), value: quote(text) })
    }
    if (rank && suit) {
      cards.push(`${rank}${suit}`)
      rank = suit = undefined
    }
  }
  if (rank ?? suit) unfinished()
  return cards
}

/** Narrows full-width forms and drops emoji selectors. NFKC would also turn "²" into a two. */
function plain(text: string): string {
  return text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\uFE0E|\uFE0F/g, '')
}

/** The code point tells a Cyrillic "с" from the Latin one. */
function nameCharacter(character: string): string {
  const point = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
  return `${quote(character)} (U+${point})`
}
