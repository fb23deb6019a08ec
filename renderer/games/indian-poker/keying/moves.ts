import { refuse } from '#core/base/refusal.ts'
import type { Card } from '#core/cards/card.ts'
import { bettingOf, lastActionOf } from '#core/games/indian-poker/play/betting.ts'
import type { Action, Fact } from '#core/games/indian-poker/play/facts.ts'
import { type Felt, type Leaver, seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { rejoining } from '#core/games/indian-poker/play/match.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { checkStake, type Money } from '#core/money/money.ts'
import type { Step } from '#core/round/entries.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { amountTyped, typedWithChip } from '#renderer/ui/keys/amount-keys.ts'
import { AT_PROMPT, isMidEntry, type Move, placeOf, type Round, type State } from './state.ts'

// What the dealer can do at an Indian Poker table. Keys and taps both end up here.

export function set(change: Partial<State>): Move {
  return (state) => ({ state: { ...state, ...change } })
}

export const backToPrompt: Move = set(AT_PROMPT)

function enter(step: Step<Fact>): Move {
  return () => ({ enter: step, next: [backToPrompt] })
}

export const deal: Move = enter([{ type: 'deal' }])
export const newMatch: Move = enter([{ type: 'new-match' }])
export const endMatch: Move = enter([{ type: 'end-match' }])
export const confirm: Move = () => ({ confirm: true })

/** One step back: half a card, then a pick, then the last entry. */
export const undo: Move = (state) => ({
  next: [state.rank ? set({ rank: null }) : isMidEntry(state) ? backToPrompt : enter('undo')],
})

export function addChip(chip: Money): Move {
  return (state) => ({ state: { ...state, typed: typedWithChip(state.typed, chip) } })
}

function topUp(amount: Money): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    return at.kind === 'top-up' && amount
      ? { enter: [{ type: 'top-up', seat: at.seat, amount: checkStake(amount) }] }
      : {}
  }
}

/** Goes back to the prompt, keeping a top-up that was typed. */
export const finishEntry: Move = ({ typed }) => ({
  next: typed ? [() => ({ next: [topUp(amountTyped(typed))] }), backToPrompt] : [backToPrompt],
  spent: { typed: '' },
})

function afterEntry(move: Move): Move {
  return () => ({ next: [finishEntry, move] })
}

export function pickSeat(seat: Seat): Move {
  return afterEntry((state, { felt }) => {
    if (!felt.dealt && !felt.seats[seat])
      return { next: [enter([{ type: 'join', seat }]), set({ joined: seat })] }
    if (felt.voided) refuse('bad-action.round-void')
    if (felt.dealt && !seatsInPlay(felt).includes(seat)) refuse('bad-seat.empty', {}, { seat })
    if (promptOf(felt).kind === 'action') refuse('bad-action.too-early')
    return { state: { ...state, picked: seat } }
  })
}

export function nameSeat(seat: Seat): Move {
  return afterEntry(() => ({ name: seat }))
}

export function giveButton(seat: Seat): Move {
  return afterEntry(enter([{ type: 'button', seat }]))
}

function leaving(seat: Seat, { players }: Round): Fact {
  return { type: 'leave', seat, name: players[seat] ?? null }
}

export function leave(seat: Seat): Move {
  return (_, round) => ({ next: [enter([leaving(seat, round)])] })
}

/** Clears the table and starts a match, in one step. */
export const newPlayers: Move = (_, round) => ({
  next: [enter([...seated(round.felt.seats).map(({ seat }) => leaving(seat, round)), { type: 'new-match' }])],
})

/** To an open seat, or to one that they have already taken with a fresh stack. */
export function rejoin(seat: Seat, leaver: Leaver): Move {
  return (_, { felt }) => ({
    next: [enter([...(felt.seats[seat] ? [] : [{ type: 'join', seat } as const]), rejoining(seat, leaver)])],
  })
}

/** For whichever seat's turn it is when this comes up in the queue. */
export function act(action: Action): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    return at.kind === 'action' ? { next: [enter([{ type: 'act', seat: at.seat, action }])] } : {}
  }
}

export function setCard(card: Card | null): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    if (at.kind !== 'card') return {}
    const fact: Fact = { type: 'card', seat: at.seat, card }
    const holder = seated(round.felt.seats).find((each) => each.card === card)
    const displaced = round.felt.seats[at.seat]?.card
    const swap = (seat: Seat): Fact[] => [
      { type: 'card', seat, card: null },
      fact,
      ...(displaced ? [{ type: 'card', seat, card: displaced } as const] : []),
    ]
    const move = holder && enter(swap(holder.seat))
    return {
      enter: [fact],
      offers: move && { 'duplicate-card': { label: 'table.moveCard', move } },
      next: [backToPrompt],
    }
  }
}

export function otherAnswer(felt: Felt, seat: Seat): 'call' | 'fold' {
  return lastActionOf(bettingOf(felt), seat) === 'fold' ? 'call' : 'fold'
}

export function changeAnswer(seat: Seat): Move {
  return (_, { felt }) => ({ next: [enter([{ type: 'change', seat, action: otherAnswer(felt, seat) }])] })
}
