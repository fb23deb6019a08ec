import { bettingOf, choicesIn } from '#core/games/indian-poker/betting.ts'
import { standingsOf } from '#core/games/indian-poker/match.ts'
import { asSeat, type Seat } from '#core/round/seat.ts'
import { CARD_KEYS, type KeyGroup } from '#renderer/ui/desk/key-card.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import type { Dealing } from './dealing.ts'

type Work = (() => unknown) | undefined

export const INDIAN_KEYS: readonly KeyGroup[] = [
  {
    title: 'indian.phase.seats',
    rows: [
      ['indian.keys.join', '1…7', '1…7'],
      ['indian.topUp', 'Enter', 'Enter'],
      ['indian.leave', 'X', '/'],
      ['indian.giveButton', 'B', '*'],
      ['indian.agree', 'A', ''],
      ['indian.newMatch', 'R', '+'],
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

export function readKey(dealing: Dealing, key: Key): Work {
  const at = dealing.at.value
  const seat = asSeat(digitOf(key))
  const pick = seat && ((): Promise<void> => dealing.pickSeat(seat))
  if (dealing.choosingSeat.value) return pick ?? (() => dealing.backToPrompt())
  const own =
    at.kind === 'top-up'
      ? topUpKeys(dealing, at.seat, key)
      : at.kind === 'card'
        ? cardKeys(dealing, at.seat, key)
        : tableKeys(dealing, key)
  if (own) return own
  if (key.name === 'Undo') return () => dealing.undo()
  if (key.name === 'Escape') return () => dealing.backToPrompt()
  if (key.name === 'N' && 'seat' in at) return () => dealing.nameSeat(at.seat)
  if (at.kind === 'top-up') return undefined
  return key.name === '.' || key.name === 'Space' ? () => (dealing.choosingSeat.value = true) : pick
}

function tableKeys(dealing: Dealing, { name, doubled }: Key): Work {
  const { felt, confirm } = dealing.desk
  const { kind } = dealing.at.value
  if (kind === 'action') {
    const [stays, declines] = choicesIn(bettingOf(felt))
    const action = (
      { B: 'bet', C: stays === 'call' ? 'call' : 'check', F: 'fold', '+': stays, 0: declines } as const
    )[name as 'B' | '+']
    return action && (() => dealing.act(action))
  }
  // The seats stay from round to round, so a double Enter would confirm one round and deal the next.
  if (name === 'Enter' && !doubled) return kind === 'result' ? confirm : () => dealing.enter({ type: 'deal' })
  return (name === 'R' || name === '+') && standingsOf(felt)
    ? () => dealing.enter({ type: 'new-match' })
    : undefined
}

function topUpKeys(dealing: Dealing, seat: Seat, key: Key): Work {
  if (key.name === 'Enter') return () => dealing.finishEntry()
  if (key.name === 'X' || key.name === '/') return () => dealing.leave(seat)
  if (key.name === 'B' || key.name === '*') return () => dealing.giveButton(seat)
  return dealing.amount.read(key)
}

function cardKeys(dealing: Dealing, seat: Seat, key: Key): Work {
  const card = dealing.cardKeys.read(key)
  if (card) return () => card !== 'rank' && dealing.setCard(card).finally(dealing.cardKeys.clear)
  if (key.name === 'F')
    return () => dealing.enter({ type: 'change', seat, action: dealing.otherAnswer(seat) })
  return key.name === 'Delete' ? () => dealing.setCard(null) : undefined
}
