import { attempt, type Refusal, within } from '#core/base/refusal.ts'
import type { Card } from '#core/cards/card.ts'
import type { Decision, Street } from '#core/games/holdem-bonus/play/bets.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import { cardsOf, hasLiveBonus } from '#core/games/holdem-bonus/play/felt.ts'
import { objection } from '#core/games/holdem-bonus/play/legal.ts'
import { remainingSeatsDecide, repeatedBets, swapCard } from '#core/games/holdem-bonus/play/moves.ts'
import type { AmountSlot, CardSlot, Slot } from '#core/games/holdem-bonus/play/prompt.ts'
import { cutChips } from '#core/money/cut.ts'
import { checkCoins, showAmount } from '#core/money/format.ts'
import { checkStake, type Money, parseAmount } from '#core/money/money.ts'
import type { Step } from '#core/round/entries.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { sentences } from '#locales/wording/text.ts'
import { typedWithChip } from '#renderer/ui/keys/amount-keys.ts'
import { isMidEntry, naturalSlot, placeOf } from './cursor.ts'
import { stopBeside, stopOfSeat } from './pay-walk.ts'
import { AT_PROMPT, type Move, type State } from './state.ts'

// What the dealer can do at a Hold'em Bonus table. Keys and taps both end up here.

export function set(change: Partial<State>): Move {
  return (state) => ({ state: { ...state, ...change } })
}

export function inTurn(...next: Move[]): Move {
  return () => ({ next })
}

export const backToPrompt: Move = set(AT_PROMPT)

function enter(step: Step<Fact>): Move {
  return () => ({ enter: step, next: [backToPrompt] })
}

/** One step back: half a card, then a pick, then the last entry. */
export const undo: Move = (state) => ({
  next: [state.rank ? set({ rank: null }) : isMidEntry(state) ? backToPrompt : enter('undo')],
})

/** An amount that was typed is kept when the dealer moves on. */
export function pick(slot: Slot | null): Move {
  return inTurn(keepAmount, set({ ...AT_PROMPT, picked: slot }))
}

export function pickSeat(seat: Seat): Move {
  return inTurn(pick(null), (state, { felt, prompt, motions }) => {
    const slot = naturalSlot(felt, seat)
    // Once the cards are out, an empty seat is more often a slip of the finger than a forgotten player.
    if (felt.dealt && !felt.seats[seat]) {
      const offer = { label: 'table.addSeat', move: pick(slot) } as const
      return { miskey: { text: (t) => t('table.notInRound', { seat }), offer } }
    }
    if (slot) return { state: { ...state, picked: slot } }
    const stop = prompt.kind === 'pay' ? stopOfSeat(motions, state.stop, seat) : state.stop
    return { state: { ...state, shown: seat, reviewed: seat, stop } }
  })
}

export function nameSeat(seat: Seat): Move {
  return inTurn(pick(null), () => ({ name: seat }))
}

export const repeatBets: Move = (_, { previous, felt, settings }) => {
  const facts = previous ? repeatedBets(previous, felt) : []
  // The limits may have changed since: repeat what still fits, and say what did not.
  const objections = facts.flatMap(
    (fact) => objection(fact, settings, felt) ?? fractionIn(fact, settings) ?? [],
  )
  const blocked = (fact: Fact): boolean =>
    objections.some(
      ({ at, values }) =>
        'seat' in fact && at?.seat === fact.seat && [fact.type, 'ante'].includes(String(values.bet)),
    )
  const allowed = facts.filter((fact) => !blocked(fact))
  const [first] = objections
  return {
    ...(allowed.length > 0 && { enter: allowed, next: [backToPrompt] }),
    caution: first && ((t) => sentences(t, [t('table.notRepeated'), wordRefusal(t, first)])),
  }
}

function fractionIn(fact: Fact, { currency }: Stakes): Refusal | null {
  if (fact.type !== 'ante' && fact.type !== 'bonus') return null
  const checked = attempt(() => within({ seat: fact.seat }, () => checkCoins(fact.amount, currency)))
  return checked.ok ? null : { ...checked.refusal, values: { ...checked.refusal.values, bet: fact.type } }
}

export function addChip(chip: Money): Move {
  return (state) => ({ state: { ...state, typed: typedWithChip(state.typed, chip) } })
}

export function setAmount(slot: AmountSlot): Move {
  return ({ typed }) => (typed ? { next: [stake(slot, parseAmount(typed))], spent: { typed: '' } } : {})
}

const keepAmount: Move = (state, round) => {
  const at = placeOf(state, round)
  return at.kind === 'amount' ? { next: [setAmount(at)] } : {}
}

function stake({ seat, bet }: AmountSlot, amount: Money): Move {
  if (amount === 0 && bet === 'ante') return sitOut(seat)
  return (_, { settings }) => {
    within({ seat }, () => checkCoins(amount, settings.currency))
    const step: Fact[] = [{ type: bet, seat, amount: amount === 0 ? amount : checkStake(amount) }]
    const override: Move = () => ({ enter: step, approved: true, next: [backToPrompt] })
    const odd = cutChips(amount, settings.chips).short !== 0
    return {
      enter: step,
      offers: { 'out-of-limit': { label: 'access.override', move: override } },
      caution: odd ? (t) => t('table.oddStake', { seat, amount: showAmount(amount) }) : undefined,
    }
  }
}

export function sitOut(seat: Seat): Move {
  return (_, { felt }) => ({ next: [felt.seats[seat] ? enter([{ type: 'sit-out', seat }]) : backToPrompt] })
}

export const deal: Move = inTurn(keepAmount, enter([{ type: 'deal' }]))

/** For whichever seat is to decide when this comes up in the queue, so that quick taps answer one after another. */
export function decide(decision: Decision): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    if (at.kind !== 'decision') return {}
    const { seat, street } = at
    return {
      enter: [{ type: 'decide', seat, street, decision }],
      next: decision === 'fold' ? [backToPrompt, remindToTuck(seat)] : [backToPrompt],
    }
  }
}

function remindToTuck(seat: Seat): Move {
  return (_, { felt }) => {
    const facts = felt.seats[seat]
    return facts && hasLiveBonus(facts, felt.rules) ? { caution: (t) => t('table.tuck', { seat }) } : {}
  }
}

export function allDecide(street: Street, decision: Decision): Move {
  return (_, { felt }) => {
    const facts = remainingSeatsDecide(felt, street, decision)
    return facts.length > 0 ? { next: [enter(facts)] } : {}
  }
}

/** Wherever the prompt is when this comes up in the queue. Null takes the card away. */
export function setCard(card: Card | null): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    if (at.kind !== 'card') return {}
    const swap = card && swapCard(round.felt, at, card)
    return {
      enter: [{ type: 'card', holder: at.holder, index: at.index, card }],
      offers: swap ? { 'duplicate-card': { label: 'table.moveCard', move: enter(swap) } } : {},
      next: [backToPrompt, afterCard(at, state.picked !== null && card !== null)],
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

export function toggleMuck(seat: Seat): Move {
  return (_, { felt }) => ({
    enter: [{ type: 'muck', seat, mucked: !felt.seats[seat]?.mucked }],
    next: [set({ ...AT_PROMPT, shown: seat })],
  })
}

export function walk(by: 1 | -1): Move {
  return (state, { motions }) => ({ state: { ...state, stop: stopBeside(motions, state.stop, by) } })
}

export const confirm: Move = () => ({ confirm: true })
