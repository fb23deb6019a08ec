/** When a dealer keys a hand: as it is played, or all of it once the cards are open. */
export const WAYS = ['step-by-step', 'at-showdown'] as const
export type Way = (typeof WAYS)[number]
