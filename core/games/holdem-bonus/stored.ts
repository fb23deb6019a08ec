import type { FactLayouts } from '#core/round/game.ts'
import type { Fact } from './play/facts.ts'

// Part of the ledger's format, so nothing here is ever changed. A fact's new key goes last, with a default in its schema.

export const FACT_LAYOUTS: FactLayouts<Fact> = {
  ante: ['seat', 'amount'],
  bonus: ['seat', 'amount'],
  'sit-out': ['seat'],
  deal: [],
  decide: ['seat', 'street', 'decision'],
  card: ['holder', 'index', 'card', 'by'],
  muck: ['seat', 'mucked'],
  discard: ['card'],
  'void-seat': ['seat', 'reason'],
  'reinstate-seat': ['seat'],
  irregularity: ['kind', 'seats', 'card', 'street', 'amount', 'during'],
  'void-round': ['reason'],
  keying: ['way'],
}

export const FIRST_RULES = {
  anteQualifier: 'flush',
  bonusOnFold: 'live',
  bonusPays: {
    acesVersusAces: 1000,
    aces: 30,
    aceKingSuited: 25,
    aceQueenJackSuited: 20,
    aceKingOffsuit: 15,
    highPair: 10,
    aceQueenJackOffsuit: 5,
    lowPair: 3,
  },
}
