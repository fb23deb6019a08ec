import { isKeyedAtShowdown } from '#core/games/holdem-bonus/play/felt.ts'
import { nextCardOf, type Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Seat } from '#core/round/seat.ts'
import { naturalSlot } from '../state/cursor.ts'
import { goTo, stopOfSeat } from '../state/pay-walk.ts'
import { AT_PROMPT, type Move } from '../state/state.ts'
import { inTurn } from './basic.ts'
import { keepAmount } from './bets.ts'

/** An amount that was typed is kept when the dealer moves on. At the showdown, a seat's decisions are picked as one. */
export function pick(slot: Slot | null): Move {
  return inTurn(keepAmount, (state, { felt }) => {
    const whole = slot?.kind === 'decision' && isKeyedAtShowdown(felt)
    return { state: { ...state, ...AT_PROMPT, picked: whole ? { kind: 'circles', seat: slot.seat } : slot } }
  })
}

export function pickSeat(seat: Seat): Move {
  return inTurn(pick(null), (state, round) => {
    const { felt, prompt } = round
    const slot = naturalSlot(felt, seat)
    // Once the cards are out, an empty seat is more often a slip of the finger than a forgotten player.
    if (felt.dealt && !felt.seats[seat]) {
      const offer = { label: 'table.addSeat', move: pick(slot) } as const
      return { miskey: { text: (t) => t('table.notInRound', { seat }), offer } }
    }
    if (slot) return { state: { ...state, picked: slot } }
    if (prompt.kind !== 'pay') return { state: { ...state, shown: seat, reviewed: seat } }
    return { state: { ...state, walk: goTo(state.walk, round, stopOfSeat(state.walk, round, seat)) } }
  })
}

/** The card 2H is these same keys, so the dealer is told. */
export function pickHoleCards(seat: Seat): Move {
  return (_, { felt }) => ({
    warning: (t) => t('table.holeCardsOpen', { seat }),
    next: [pick(nextCardOf(felt, seat))],
  })
}

export function nameSeat(seat: Seat): Move {
  return inTurn(pick(null), () => ({ name: seat }))
}
