import { CIRCLES, type Circles } from '#core/games/holdem-bonus/play/circles.ts'
import { CARD_KEYS, type KeyGroup } from '#renderer/ui/desk/key-card.ts'

/** On the keyboard, and on the number pad. */
export const CIRCLE_KEYS: Readonly<Record<Circles, readonly [string, string]>> = {
  fold: ['F', '0'],
  flop: ['C', '1'],
  turn: ['T', '2'],
  river: ['R', '3'],
  both: ['B', '4'],
}

export const WAY_KEY = 'L'
export const MISPAY_KEY = 'U'

export const HOLDEM_KEYS: readonly KeyGroup[] = [
  {
    title: 'phase.bets',
    rows: [
      ['table.repeat', 'R', '+'],
      ['keys.pickSeat', '1…7', '1…7'],
      ['keys.ante', 'Enter', 'Enter'],
      ['keys.thousands', 'K H', '/'],
      ['keys.anteThenBonus', 'Space', '+'],
      ['keys.bonus', 'B', '*'],
      ['keys.sameAsBefore', 'S', '*'],
      ['keys.sitOut', 'X', '/'],
      ['training.payFirst', 'Y', ''],
    ],
  },
  {
    title: 'keys.decisions',
    rows: [
      ['decision.bet', 'B', '+'],
      ['keys.decline', 'C F', '0'],
      ['table.allBet', 'E', '*'],
      ['table.allCheck', 'X', '/'],
      ['keys.outOfOrder', '1…7', '1…7'],
      ['keys.earlyCards', 'H', '. 0'],
    ],
  },
  {
    title: 'way.at-showdown',
    rows: [
      ['way.choose', WAY_KEY, ''],
      ...CIRCLES.map((circles) => [`circles.${circles}`, ...CIRCLE_KEYS[circles]] as const),
      ['table.allFolded', 'F', '. .'],
    ],
  },
  {
    title: 'keys.cards',
    rows: [...CARD_KEYS, ['table.muck', 'M', '. .'], ['keys.otherSeat', 'Space 1…7', '. 1…7']],
  },
  {
    title: 'keys.changing',
    rows: [
      ['keys.boardOrDealer', '8 9', '8 9'],
      ['keys.arrows', '← → ↑ ↓', ''],
      ['keys.nextCard', 'Enter', 'Enter'],
      ['keys.removeCard', 'Delete', ''],
      ['keys.nextPayout', 'Space', '+'],
      ['seat.paidOtherwise', MISPAY_KEY, ''],
    ],
  },
]
