/** What can go wrong before any payout, and what the dealer has to say about each. */
export const IRREGULARITIES = {
  'shared-ante': 'seats',
  'stake-changed': 'nothing',
  'wrong-bet-size': 'bet',
  'bad-cards': 'nothing',
  'one-card-exposed': 'card',
  'cards-exposed': 'nothing',
  'drawn-unseen': 'nothing',
  'drawn-seen': 'card',
  'early-board': 'street',
  'dealer-card-exposed': 'nothing',
  'player-revealed': 'seat',
  'burn-missed': 'card',
  'burn-missed-acted': 'nothing',
  'walked-away': 'seat',
  'supervisor-void': 'seats',
  other: 'nothing',
} as const

export type IrregularityKind = keyof typeof IRREGULARITIES
export const IRREGULARITY_KINDS = Object.keys(IRREGULARITIES) as IrregularityKind[]

/** These rulings hold even when the cause is found after the payout: a marked or foreign card, and one player on two Antes. */
export const AFTER_PAYOUT = ['bad-cards', 'shared-ante'] as const satisfies IrregularityKind[]

/** These void the seats that had yet to act. */
export const BY_DECISIONS = [
  'early-board',
  'dealer-card-exposed',
  'player-revealed',
] as const satisfies IrregularityKind[]

export const TOPICS = ['bet', 'card', 'player', 'other'] as const
export type Topic = (typeof TOPICS)[number]

/** A kind's place here is its key in the dialog. */
export const KINDS_ABOUT: Readonly<Record<Topic, readonly IrregularityKind[]>> = {
  bet: ['shared-ante', 'stake-changed', 'wrong-bet-size'],
  card: [
    'bad-cards',
    'one-card-exposed',
    'cards-exposed',
    'drawn-unseen',
    'drawn-seen',
    'dealer-card-exposed',
    'early-board',
    'burn-missed',
    'burn-missed-acted',
  ],
  player: ['player-revealed', 'walked-away', 'supervisor-void'],
  other: ['other'],
}
