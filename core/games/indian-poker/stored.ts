import type { FactLayouts } from '#core/round/game.ts'
import type { Fact } from './play/facts.ts'

// Part of the ledger's format, so nothing here is ever changed. A fact's new key goes last, with a default in its schema.

export const FACT_LAYOUTS: FactLayouts<Fact> = {
  opening: ['match', 'round', 'lastButton', 'sittings'],
  stack: ['seat', 'stack', 'bought', 'sitting'],
  leaver: ['seat', 'stack', 'bought', 'sitting', 'name'],
  adjust: ['seat', 'amount', 'match', 'sitting', 'bought'],
  returned: ['seat', 'sitting', 'toSeat', 'toSitting'],
  join: ['seat'],
  rejoin: ['seat', 'from', 'sitting', 'name'],
  'top-up': ['seat', 'amount'],
  leave: ['seat', 'name'],
  button: ['seat'],
  'end-match': [],
  'new-match': [],
  deal: [],
  act: ['seat', 'action'],
  change: ['seat', 'action'],
  card: ['seat', 'card', 'by'],
  irregularity: ['kind', 'seat'],
  'void-round': ['reason'],
}

export const FIRST_RULES = {
  ante: 1,
  bet: 1,
  suitsBreakTies: false,
  startingStack: 10,
  rounds: 10,
  onExposure: 'void',
}
