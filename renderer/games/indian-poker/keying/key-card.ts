import { CARD_KEYS, type KeyGroup } from '#renderer/ui/desk/key-card.ts'

export const INDIAN_KEYS: readonly KeyGroup[] = [
  {
    title: 'indian.phase.seats',
    rows: [
      ['indian.keys.join', '1…7', '1…7'],
      ['indian.topUp', 'Enter', 'Enter'],
      ['indian.leave', 'X', '/'],
      ['indian.giveButton', 'B', '*'],
      ['indian.agree', 'A', ''],
      ['indian.rejoin', 'J', ''],
      ['indian.endMatch', 'E', ''],
      ['indian.newMatch', 'R', '+'],
      ['indian.newPlayers', 'L', ''],
    ],
  },
  {
    title: 'keys.decisions',
    rows: [
      ['indian.keys.betOrCall', 'B C', '+'],
      ['keys.decline', 'C F', '0'],
    ],
  },
  {
    title: 'keys.cards',
    rows: [...CARD_KEYS, ['indian.keys.card', 'Space 1…7', '. 1…7'], ['indian.keys.change', 'F', '']],
  },
]
