import { attempt, refuse } from '#core/base/refusal.ts'
import { showCard } from '#core/cards/card.ts'
import { checkStake, makeAmount, type Money, sum } from '#core/money/money.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import { bettingOf, choicesIn, isLegal, lastActionOf } from './betting.ts'
import type { Action, Fact, IRREGULARITIES } from './facts.ts'
import { type Felt, leaverOf, seatsInPlay } from './felt.ts'
import { isMatchPlayed } from './match.ts'
import { rulingOn } from './record.ts'

export function checkWhole(amount: Money): Money {
  return amount % 100 === 0 ? amount : refuse('bad-amount.whole', { value: makeAmount(amount) })
}

export function checkAction(felt: Felt, seat: Seat, action: Action): void {
  const betting = bettingOf(felt)
  if (isLegal(betting, seat, action)) return
  const [turn] = betting.waiting
  if (!betting.order.includes(seat)) refuse('bad-action.not-in-play', { decision: action }, { seat })
  if (!turn || action === 'out') refuse('bad-action.over', { decision: action }, { seat })
  if (turn !== seat) refuse('bad-action.out-of-turn', { decision: action, turn }, { seat })
  refuse(
    choicesIn(betting).includes('call') ? 'bad-action.facing-bet' : 'bad-action.no-bet-yet',
    { decision: action },
    { seat },
  )
}

/** A call can be changed to a fold, or back, without keying again what followed. */
export function canChangeAnswer(felt: Felt, seat: Seat): boolean {
  const last = lastActionOf(bettingOf(felt), seat)
  return (
    (last === 'call' || last === 'fold') &&
    felt.actions.findLast((each) => each.seat === seat)?.action === last
  )
}

/** The seats that it can have happened to at this point. Null stands for a misdeal that concerns no one seat. */
export function possibleSeats(felt: Felt, kind: (typeof IRREGULARITIES)[number]): (Seat | null)[] {
  const seats = [...bettingOf(felt).alive.toSorted(), ...(kind === 'misdeal' ? [null] : [])]
  return seats.filter((seat) => attempt(() => check(felt, { type: 'irregularity', kind, seat })).ok)
}

export function check(felt: Felt, fact: Fact): void {
  if (felt.voided) refuse('bad-action.round-void')
  const duringPlay = ['act', 'change', 'card', 'irregularity', 'void-round'].includes(fact.type)
  if (duringPlay !== felt.dealt) refuse(felt.dealt ? 'bad-action.already-dealt' : 'bad-action.too-early')
  const seat = 'seat' in fact && fact.seat ? felt.seats[fact.seat] : undefined
  const occupant = (at: Seat): NonNullable<typeof seat> => seat ?? refuse('bad-seat.empty', {}, { seat: at })

  switch (fact.type) {
    case 'opening':
    case 'stack':
    case 'leaver':
    case 'returned':
    case 'adjust':
      // Only the table itself carries chips over from earlier rounds.
      return refuse('bad-request', { detail: fact.type })
    case 'join':
      if (seat) refuse('bad-seat.twice', {}, { seat: fact.seat })
      return
    case 'rejoin':
      occupant(fact.seat)
      if (!leaverOf(felt, fact)) refuse('bad-seat.no-leaver', {}, { seat: fact.seat })
      return
    case 'top-up': {
      // A correction can leave a stack below zero, and it may be made up a little at a time.
      const stack = sum([occupant(fact.seat).stack, checkWhole(fact.amount)])
      if (stack > 0) checkStake(stack)
      return
    }
    case 'leave':
      occupant(fact.seat)
      return
    case 'end-match':
      if (isMatchPlayed(felt)) refuse('bad-action.match-over')
      return
    case 'deal':
      if (isMatchPlayed(felt)) refuse('bad-action.match-over')
      if (seatsInPlay(felt).length < 2) refuse('bad-seat.too-few')
      return
    case 'act':
      return checkAction(felt, fact.seat, fact.action)
    case 'change':
      if (!canChangeAnswer(felt, fact.seat)) refuse('bad-action.too-early', {}, { seat: fact.seat })
      return
    case 'card': {
      if (!seatsInPlay(felt).includes(fact.seat)) refuse('bad-seat.empty', {}, { seat: fact.seat })
      // Players can see the console.
      if (bettingOf(felt).waiting.length > 0) refuse('bad-action.too-early')
      const holder = seated(felt.seats).find((other) => other !== seat && other.card === fact.card)
      if (holder && fact.card) refuse('duplicate-card', { card: showCard(fact.card), holder: holder.seat })
      return
    }
    case 'irregularity':
      if (fact.seat && !seatsInPlay(felt).includes(fact.seat))
        refuse('bad-seat.empty', {}, { seat: fact.seat })
      if (fact.seat && rulingOn(felt.rules, fact.seat) === 'out') checkAction(felt, fact.seat, 'out')
      return
    case 'button':
    case 'new-match':
    case 'void-round':
  }
}
