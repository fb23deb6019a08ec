import { bettingOf, choicesIn } from '#core/games/indian-poker/play/betting.ts'
import type { Action } from '#core/games/indian-poker/play/facts.ts'
import type { Felt } from '#core/games/indian-poker/play/felt.ts'
import { asSeat, type Seat } from '#core/round/seat.ts'
import { typeInto } from '#renderer/ui/desk/amount-moves.ts'
import type { Keyboard } from '#renderer/ui/desk/move.ts'
import { notASeat } from '#renderer/ui/desk/seat-moves.ts'
import { cardOfKey, rankOfKey } from '#renderer/ui/keys/card-keys.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { matchMoves } from './match-moves.ts'
import * as moves from './moves.ts'
import { remarkOn } from './remark.ts'
import { type Move, type Place, placeOf, startOn, type State, type Terms } from './state.ts'

type Meaning = Move | undefined

/** key-card.ts tells the dealer the same. */
export const KEYBOARD: Keyboard<Terms> = {
  // Another window may deal, or start the next round, while something is half keyed here.
  follow: (state, { felt }) => (felt.dealt === state.dealt ? state : startOn(felt)),
  remark: remarkOn,
  read(state, round, key) {
    const at = placeOf(state, round)
    const seat = asSeat(digitOf(key))
    const pick = seat && moves.pickSeat(seat)
    if (state.choosingSeat) return pick ?? notASeat<Terms>(key) ?? moves.backToPrompt
    const own = promptKeys(state, round.felt, at, key)
    if (own) return own
    if (key.name === 'Undo') return moves.undo
    if (key.name === 'Escape') return moves.backToPrompt
    if (key.name === 'N' && 'seat' in at) return moves.nameSeat(at.seat)
    if (at.kind === 'top-up') return undefined
    return key.name === '.' || key.name === 'Space' ? moves.set({ choosingSeat: true }) : pick
  },
}

function promptKeys(state: State, felt: Felt, at: Place, key: Key): Meaning {
  if (at.kind === 'top-up') return topUpKeys(state, at.seat, key)
  if (at.kind === 'card') return cardKeys(state, at.seat, key)
  if (at.kind === 'action') return actionKeys(felt, key)
  // The seats stay from round to round, so a double Enter would confirm one round and deal the next.
  if (key.name === 'Enter' && !key.doubled) return at.kind === 'result' ? moves.confirm : moves.deal
  const name = key.name === '+' ? 'R' : key.name
  return matchMoves(felt).find((each) => each.key === name)?.move
}

function actionKeys(felt: Felt, { name }: Key): Meaning {
  const [stays, declines] = choicesIn(bettingOf(felt))
  const actions: Partial<Record<string, Action>> = {
    B: 'bet',
    C: stays === 'call' ? 'call' : 'check',
    F: 'fold',
    '+': stays,
    0: declines,
  }
  const action = actions[name]
  return action && moves.act(action)
}

function topUpKeys(state: State, seat: Seat, key: Key): Meaning {
  if (key.name === 'Enter') return moves.finishEntry
  if (key.name === 'N') return moves.nameSeat(seat)
  if (!state.typed && (key.name === 'X' || key.name === '/')) return moves.leave(seat)
  if (key.name === 'B' || key.name === '*') return moves.giveButton(seat)
  return typeInto(state.typed, key)
}

function cardKeys(state: State, seat: Seat, key: Key): Meaning {
  const card = cardOfKey(state.rank, key)
  if (card) return () => ({ next: [moves.setCard(card)], spent: { rank: null } })
  const rank = rankOfKey(key)
  if (rank) return moves.set({ rank })
  // At the prompt, it is more likely the last fold's key again.
  if (key.name === 'F' && state.picked) return moves.changeAnswer(seat)
  return key.name === 'Delete' ? moves.setCard(null) : undefined
}
