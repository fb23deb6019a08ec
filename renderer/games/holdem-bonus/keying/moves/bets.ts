import { attempt, type Refusal, within } from '#core/base/refusal.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import { objection } from '#core/games/holdem-bonus/play/legal.ts'
import { repeatedBets, sameBets, seatBefore } from '#core/games/holdem-bonus/play/moves.ts'
import type { AmountSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { cutChips } from '#core/money/cut.ts'
import { checkCoins, showAmount } from '#core/money/format.ts'
import { checkStake, type Money } from '#core/money/money.ts'
import { asSeat, type Seat, seated } from '#core/round/seat.ts'
import type { Stakes } from '#core/round/stakes.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { sentences } from '#locales/wording/text.ts'
import { amountTyped, typedWithChip } from '#renderer/ui/keys/amount-keys.ts'
import { placeOf } from '../state/cursor.ts'
import type { Round } from '../state/round.ts'
import type { Move, State } from '../state/state.ts'
import { backToPrompt, enter, inTurn, set } from './basic.ts'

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
    warning: first && ((t) => sentences(t, [t('table.notRepeated'), wordRefusal(t, first)])),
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

export function setAmount(slot: AmountSlot, scale = 1): Move {
  return ({ typed }) =>
    typed ? { next: [() => ({ next: [stake(slot, amountTyped(typed, scale))] })], spent: { typed: '' } } : {}
}

export const keepAmount: Move = (state, round) => {
  const at = placeOf(state, round)
  return at.kind === 'amount' ? { next: [setAmount(at)] } : {}
}

function stake({ seat, bet }: AmountSlot, amount: Money): Move {
  if (amount === 0 && bet === 'ante') return sitOut(seat)
  return (_, { felt, settings }) => {
    within({ seat }, () => checkCoins(amount, settings.currency))
    if (felt.seats[seat]?.[bet] === amount) return { next: [set({ lastBet: seat })] }
    const odd = cutChips(amount, settings.chips).short !== 0
    return {
      ...putDown(seat, [{ type: bet, seat, amount: amount === 0 ? amount : checkStake(amount) }]),
      warning: odd ? (t) => t('table.oddStake', { seat, amount: showAmount(amount) }) : undefined,
    }
  }
}

function putDown(seat: Seat, step: Fact[]): ReturnType<Move> {
  const remember = set({ lastBet: seat })
  const override: Move = () => ({ enter: step, approved: true, next: [backToPrompt, remember] })
  return {
    enter: step,
    offers: { 'out-of-limit': { label: 'access.override', move: override } },
    next: [remember],
  }
}

export function sameAsSeatBefore(seat: Seat): Move {
  return inTurn((_, { felt }) => {
    const model = seatBefore(felt, seat)
    return model
      ? putDown(seat, sameBets(felt, seat, model))
      : { miskey: { text: (t) => t('table.noSeatBefore', { seat }) } }
  }, backToPrompt)
}

/** The seat after the one that last bet, if it has no bet of its own. */
export function nextOpenSeat({ lastBet }: State, { felt }: Round): Seat | undefined {
  const last = lastBet && felt.seats[lastBet] ? lastBet : seated(felt.seats).at(-1)?.seat
  const next = last && asSeat(last + 1)
  return next && !felt.seats[next] ? next : undefined
}

export function sitOut(seat: Seat): Move {
  return (_, { felt }) => ({ next: [felt.seats[seat] ? enter([{ type: 'sit-out', seat }]) : backToPrompt] })
}

export const deal: Move = inTurn(keepAmount, (_, { way, felt }) => ({
  next: [
    enter(
      way === (felt.way ?? 'step-by-step') ? [{ type: 'deal' }] : [{ type: 'keying', way }, { type: 'deal' }],
    ),
  ],
}))
