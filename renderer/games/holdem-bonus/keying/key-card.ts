import { CARD_KEYS, type KeyGroup } from '#renderer/ui/desk/key-card.ts'

export const HOLDEM_KEYS: readonly KeyGroup[] = [
  {
    title: 'phase.bets',
    rows: [
      ['table.repeat', 'R', '+'],
      ['keys.pickSeat', '1…7', '1…7'],
      ['keys.ante', 'Enter', 'Enter'],
      ['keys.anteThenBonus', 'Space', '+'],
      ['keys.bonus', 'B', '*'],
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
    ],
  },
]
