import { known } from '#core/base/invariant.ts'
import type { Decision, Street } from '#core/games/holdem-bonus/play/bets.ts'
import { type Circles, decisionsIn } from '#core/games/holdem-bonus/play/circles.ts'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import { decisionOf, type Felt, hasLiveBonus, isKeyedAtShowdown } from '#core/games/holdem-bonus/play/felt.ts'
import { checkDecision } from '#core/games/holdem-bonus/play/legal.ts'
import { remainingSeatsDecide } from '#core/games/holdem-bonus/play/moves.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { placeOf } from '../state/cursor.ts'
import { AT_PROMPT, type Move } from '../state/state.ts'
import { askFirst, backToPrompt, enter, inTurn } from './basic.ts'
import { moveOn } from './paying.ts'

type Decide = Extract<Fact, { type: 'decide' }>

/** A tap on a seat's circle and another on its answer are deliberate already. Two keys may be a card. */
export type By = 'key' | 'tap'

/** For whichever seat is to decide when this comes up in the queue, so that quick taps answer one after another. */
export function decide(decision: Decision, by: By): Move {
  return (state, round) => {
    const at = placeOf(state, round)
    if (at.kind !== 'decision') return {}
    const { seat, street } = at
    const isNew = known(round.felt.seats[seat]).decisions[street] !== checkDecision(street, decision)
    return { next: [answer(seat, isNew ? [{ type: 'decide', seat, street, decision }] : [], by)] }
  }
}

export function setCircles(circles: Circles, by: By): Move {
  return inTurn(moveOn, (state, round) => {
    const at = placeOf(state, round)
    return at.kind === 'circles'
      ? { next: [answer(at.seat, decisionsIn(known(round.felt.seats[at.seat]), circles), by)] }
      : {}
  })
}

function answer(seat: Seat, facts: readonly Decide[], by: By): Move {
  return (_, { felt }) => {
    if (facts.length === 0)
      return by === 'tap'
        ? { next: [backToPrompt] }
        : { miskey: { text: (t) => t('table.keyedAlready', { seat }) }, spent: AT_PROMPT }
    const folds = facts.some(({ decision }) => decision === 'fold') && !isKeyedAtShowdown(felt)
    const move = folds ? inTurn(enter(facts), remindToTuck(seat)) : enter(facts)
    const stands = (street: Street): Decision | undefined => decisionOf(known(felt.seats[seat]), street)
    const changed = facts.find(({ street }) => stands(street))
    if (!changed || by === 'tap') return { next: [move] }
    const { street, decision } = changed
    return askFirst(
      (t) =>
        t('table.changeDecision', {
          seat,
          bet: t(`bet.${street}`),
          before: t(`decision.${known(stands(street))}`),
          after: t(`decision.${decision}`),
        }),
      move,
    )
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

/** At the showdown, with no board keyed and nobody known to have bet the Flop. */
export function mayAllHaveFolded(felt: Felt): boolean {
  const bet = seated(felt.seats).some((seat) => !seat.voided && seat.decisions.flop === 'bet')
  return (
    isKeyedAtShowdown(felt) &&
    !bet &&
    !felt.board.some(Boolean) &&
    remainingSeatsDecide(felt, 'flop', 'fold').length > 0
  )
}
