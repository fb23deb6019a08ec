import { attempt } from '#core/base/refusal.ts'
import type { Card, Rank } from '#core/cards/card.ts'
import { cardsOf } from '#core/games/holdem-bonus/play/felt.ts'
import { swapCard } from '#core/games/holdem-bonus/play/moves.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import { placeOf } from '../state/cursor.ts'
import { roundAfter } from '../state/round.ts'
import { AT_PROMPT, type Move } from '../state/state.ts'
import { askFirst, backToPrompt, enter, inTurn, set } from './basic.ts'
import { moveOn } from './paying.ts'

export function setRank(rank: Rank): Move {
  return inTurn(moveOn, set({ rank }))
}

/** Wherever the prompt is when this comes up in the queue. Null takes the card away. */
export function setCard(card: Card | null): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    if (at.kind !== 'card') return {}
    const next = [backToPrompt, afterCard(at, state.picked !== null && card !== null)]
    const isMucked = typeof at.holder === 'number' && round.felt.seats[at.holder]?.mucked
    if (cardsOf(round.felt, at.holder)[at.index] === card && !(card && isMucked)) return { next }
    const swap = card && swapCard(round.felt, at, card)
    const canSwap = swap && attempt(() => roundAfter(round, swap)).ok
    return {
      enter: [{ type: 'card', holder: at.holder, index: at.index, card }],
      offers: canSwap ? { 'duplicate-card': { label: 'table.moveCard', move: enter(swap) } } : {},
      next,
    }
  }
}

/** A hand that was picked out of order `goesOn` to its other card, and a whole hand shows its result. */
function afterCard({ holder }: CardSlot, goesOn: boolean): Move {
  return (state, { felt }) => {
    const index = cardsOf(felt, holder).indexOf(null)
    if (index < 0) return typeof holder === 'number' ? { state: { ...state, shown: holder } } : {}
    return goesOn && holder !== 'board'
      ? { state: { ...state, picked: { kind: 'card', holder, index } } }
      : {}
  }
}

/** Mucking a hand that was shown, and taking a muck back, both change a payout. */
export function toggleMuck(seat: Seat): Move {
  return (_, { felt, results }) => {
    const mucked = !felt.seats[seat]?.mucked
    const move: Move = () => ({
      enter: [{ type: 'muck', seat, mucked }],
      next: [set({ ...AT_PROMPT, shown: seat })],
    })
    const settles = !felt.seats[seat]?.cards.includes(null) || results.some((each) => each.seat === seat)
    return !mucked || settles
      ? askFirst((t) => t(mucked ? 'table.muckShown' : 'table.unmuck', { seat }), move)
      : { next: [moveOn, move] }
  }
}
