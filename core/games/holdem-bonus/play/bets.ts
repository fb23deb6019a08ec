/** In the order of play. */
export const STREETS = ['flop', 'turn', 'river'] as const
export type Street = (typeof STREETS)[number]

/** How far a hand has got: the street that the seats are deciding on, or the showdown once the river is out. */
export const STAGES = [...STREETS, 'showdown'] as const
export type Stage = (typeof STAGES)[number]

export function isBefore(one: Stage, other: Stage): boolean {
  return STAGES.indexOf(one) < STAGES.indexOf(other)
}

export const DECISIONS = ['bet', 'check', 'fold'] as const
export type Decision = (typeof DECISIONS)[number]

export const BETS = ['ante', ...STREETS, 'bonus'] as const
export type Bet = (typeof BETS)[number]

interface StreetRule {
  /** The size of the bet, in Antes. */
  readonly antes: number
  /** What a seat does instead of betting. */
  readonly decline: Decision
  /** The board cards that are turned once every seat has decided. */
  readonly cards: readonly number[]
}

export const STREET_RULES: Readonly<Record<Street, StreetRule>> = {
  flop: { antes: 2, decline: 'fold', cards: [0, 1, 2] },
  turn: { antes: 1, decline: 'check', cards: [3] },
  river: { antes: 1, decline: 'check', cards: [4] },
}

export function choicesOn(street: Street): Decision[] {
  return ['bet', STREET_RULES[street].decline]
}

export function streetOfCard(index: number): Street {
  return STREETS.find((street) => STREET_RULES[street].cards.includes(index)) ?? 'river'
}

export function firstCardOf(street: Street): number {
  return Math.min(...STREET_RULES[street].cards)
}
