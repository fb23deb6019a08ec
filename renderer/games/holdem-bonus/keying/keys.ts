import { type Decision, STREET_RULES } from '#core/games/holdem-bonus/play/bets.ts'
import { CIRCLES } from '#core/games/holdem-bonus/play/circles.ts'
import { cardsOf, hasBets } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import { repeatedBets } from '#core/games/holdem-bonus/play/moves.ts'
import {
  type AmountSlot,
  type CardSlot,
  type DecisionSlot,
  nextCardOf,
} from '#core/games/holdem-bonus/play/prompt.ts'
import { asSeat, type Seat, SEATS } from '#core/round/seat.ts'
import { typeInto } from '#renderer/ui/desk/amount-moves.ts'
import type { Keyboard } from '#renderer/ui/desk/move.ts'
import { notASeat } from '#renderer/ui/desk/seat-moves.ts'
import { scaleOf } from '#renderer/ui/keys/amount-keys.ts'
import { cardOfKey, rankOfKey } from '#renderer/ui/keys/card-keys.ts'
import { characterOf, digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { isSamePlace, placeOf, seatInHand, slotsOf, stopInHand } from './state/cursor.ts'
import { CIRCLE_KEYS } from './key-card.ts'
import { backToPrompt, inTurn, nothing, set, undo } from './moves/basic.ts'
import { deal, nextOpenSeat, repeatBets, sameAsSeatBefore, setAmount, sitOut } from './moves/bets.ts'
import { setCard, setRank, toggleMuck } from './moves/cards.ts'
import { allDecide, decide, mayAllHaveFolded, setCircles } from './moves/decisions.ts'
import { confirm, walkBack, walkForward, walkOn } from './moves/paying.ts'
import { nameSeat, pick, pickHoleCards, pickSeat } from './moves/picks.ts'
import { payFirstKeys } from './pay-first-keys.ts'
import { followVerdict, isHeldUp } from './state/pay-first.ts'
import { differencesAhead, follow } from './state/pay-walk.ts'
import { remarkOn } from './remark.ts'
import type { Round } from './state/round.ts'
import { type Move, startOn, type State, type Terms } from './state/state.ts'

type Meaning = Move | undefined

const DECISION_KEYS: Readonly<Record<string, Decision>> = { B: 'bet', '+': 'bet', C: 'check', F: 'fold' }

const startChoosing: Move = set({ rank: null, choosingSeat: true })

/** key-card.ts tells the dealer the same. */
export const KEYBOARD: Keyboard<Terms> = {
  follow(state, round) {
    // Another window may start the next round while something is half keyed here.
    const isSameHand = round.felt.dealt === state.dealt && round.steps.length >= state.walk.steps
    const kept = isSameHand ? state : startOn(round.felt)
    const walk = follow(kept.walk, round)
    return followVerdict(walk === kept.walk ? kept : { ...kept, walk }, round)
  },
  remark: remarkOn,
  read(state, round, key) {
    if (key.name === 'M' && key.doubled) return nothing
    if (state.choosingSeat) return choosingKeys(state, round, key)
    if (isHeldUp(state, round)) return payFirstKeys(state, round, key) ?? commonKeys(state, round, key)
    return payoutKeys(state, round, key) ?? promptKeys(state, round, key) ?? commonKeys(state, round, key)
  },
}

/** With a payout in hand between two seats, Space never starts choosing one. The pad's plus is also a king. */
function payoutKeys(state: State, round: Round, { name }: Key): Meaning {
  if (!stopInHand(state, round)) return undefined
  return name === 'Space' || (name === '+' && differencesAhead(state.walk, round).length > 0)
    ? walkOn
    : undefined
}

function promptKeys(state: State, round: Round, key: Key): Meaning {
  const at = placeOf(state, round)
  switch (at.kind) {
    case 'bets':
      return betKeys(state, round, key) ?? pickKeys(state, round, key)
    case 'amount':
      return amountKeys(state, round, at, key)
    case 'decision':
      return decisionKeys(at, key) ?? pickKeys(state, round, key)
    case 'circles':
      return circleKeys(at.seat, key)
    case 'card':
      return cardKeys(state, round, at, key)
    case 'seat':
      return pickKeys(state, round, key) ?? idleSeatKeys(round, at.seat, key)
    case 'pay':
      return payKeys(key) ?? pickKeys(state, round, key)
  }
}

function betKeys(state: State, round: Round, { name, doubled }: Key): Meaning {
  const { felt, previous } = round
  const { lastBet, scaled } = state
  // The pad's plus repeats while there is anything to repeat. After that, and straight after 3/, it is Space.
  if (previous && (name === 'R' || (name === '+' && !scaled && repeatedBets(previous, felt).length > 0)))
    return repeatBets
  if ((name === 'Space' || name === '+') && lastBet && felt.seats[lastBet])
    return pick({ kind: 'amount', seat: lastBet, bet: 'bonus' })
  const next = nextOpenSeat(state, round)
  if ((name === 'S' || name === '*') && next) return sameAsSeatBefore(next)
  return name === 'Enter' && (!doubled || hasBets(felt)) ? deal : undefined
}

function amountKeys({ typed }: State, { felt }: Round, at: AmountSlot, key: Key): Meaning {
  const { name } = key
  const bonus: AmountSlot = { ...at, bet: 'bonus' }
  const scale = scaleOf(typed, key)
  if (scale) return inTurn(setAmount(at, scale), pick(null), set({ scaled: true }))
  if (name === 'Enter') return pick(null)
  if (name === 'Space' || name === '+') return pick(at.bet === 'ante' ? bonus : null)
  if (name === 'N') return nameSeat(at.seat)
  if (typed) return name === 'B' || name === '*' ? inTurn(setAmount(bonus), pick(null)) : typeInto(typed, key)
  // After the deal, X and the slash mean that all check, and must not take a live seat away.
  if (name === 'Delete' || (!felt.dealt && (name === 'X' || name === '/'))) return sitOut(at.seat)
  if (!felt.dealt && (name === 'S' || (name === '*' && at.bet === 'bonus'))) return sameAsSeatBefore(at.seat)
  return name === 'B' || name === '*' ? pick(bonus) : typeInto(typed, key)
}

function decisionKeys({ street }: DecisionSlot, { name }: Key): Meaning {
  const decision = name === '0' ? STREET_RULES[street].decline : DECISION_KEYS[name]
  if (decision) return decide(decision, 'key')
  if (name === 'E' || name === '*') return allDecide(street, 'bet')
  if (name === 'X' || name === '/') return allDecide(street, 'check')
  return undefined
}

/** The digits above the letters are no answer here: one of them is more likely a card whose circles were skipped. */
function circleKeys(seat: Seat, key: Key): Meaning {
  const circles = CIRCLES.find((each) => CIRCLE_KEYS[each][key.onPad ? 1 : 0] === key.name)
  if (circles) return setCircles(circles, 'key')
  if (key.name === '.' || key.name === 'Space') return startChoosing
  const early = !key.isTool && (rankOfKey(key) ?? key.name === 'M')
  return early ? () => ({ miskey: { text: (t) => t('table.circlesFirst', { seat }) } }) : undefined
}

function cardKeys(state: State, { felt }: Round, at: CardSlot, key: Key): Meaning {
  const card = cardOfKey(state.rank, key)
  if (card) return () => ({ next: [setCard(card)], spent: { rank: null } })
  const rank = rankOfKey(key)
  if (rank) return setRank(rank)
  if (key.name === 'Delete') return setCard(null)
  if (key.name === 'F' && !state.rank && mayAllHaveFolded(felt)) return allDecide('flop', 'fold')
  if (key.name === '.' || key.name === 'Space') return startChoosing
  // Enter goes round and round the picked cards, so that one too many never confirms the round.
  const sideways = typeof at.holder === 'number' ? undefined : { Right: 1, Left: -1 }[key.name]
  const by = key.name === 'Enter' ? 1 : sideways
  if (!by || !state.picked) return undefined
  const open = cardsOf(felt, at.holder)
    .map((_, index) => ({ ...at, index }))
    .filter((slot) => isOpen(felt, slot))
  return pick(neighbour(open, at.index, by) ?? null)
}

function idleSeatKeys({ felt }: Round, seat: Seat, key: Key): Meaning {
  if (key.name === 'Enter') return backToPrompt
  if (key.isTool || !characterOf(key) || key.name === 'M' || key.name === 'N') return undefined
  return () => ({
    miskey: {
      text: (t) => t(felt.seats[seat]?.voided ? 'table.seatIsVoid' : 'table.keyedAlready', { seat }),
    },
    spent: { reviewed: null },
  })
}

/** After the point: another point mucks, or says that all folded; 0 opens this seat's cards; any other digit picks. */
function choosingKeys(state: State, round: Round, key: Key): Meaning {
  const back = set({ choosingSeat: false })
  if (key.name === '.') {
    const allFolded = !seatInHand(state, round) && mayAllHaveFolded(round.felt)
    return inTurn(
      back,
      allFolded ? allDecide('flop', 'fold') : (commonKeys(state, round, { ...key, name: 'M' }) ?? nothing),
    )
  }
  const picks =
    key.name === 'H' ? undefined : pickKeys(state, round, key.name === '0' ? { ...key, name: 'H' } : key)
  return picks ?? notASeat<Terms>(key) ?? back
}

function payKeys({ name, doubled }: Key): Meaning {
  if (name === 'Enter') return doubled ? undefined : confirm
  if (name === 'Space' || name === '+') return walkOn
  return name === 'Left' ? walkBack : name === 'Right' ? walkForward : undefined
}

function pickKeys(state: State, round: Round, key: Key): Meaning {
  const { felt } = round
  const seat = asSeat(digitOf(key))
  if (seat) return pickSeat(seat)
  if (!felt.dealt) return undefined
  if (key.name === '8') return pick({ kind: 'card', holder: 'board', index: 0 })
  if (key.name === '9') return pick(nextCardOf(felt, 'dealer'))
  if (key.name === '.') return startChoosing
  const current = seatInHand(state, round)
  return key.name === 'H' && current && felt.seats[current] ? pickHoleCards(current) : undefined
}

function commonKeys(state: State, round: Round, { name }: Key): Meaning {
  const seat = seatInHand(state, round)
  if (name === 'Undo') return undo
  if (name === 'Escape') return backToPrompt
  if (name === 'M' && seat) return toggleMuck(seat)
  if (name === 'N' && seat) return nameSeat(seat)
  if (name === 'Left' || name === 'Right') return nextSeat(state, round, name === 'Right' ? 1 : -1)
  if (name === 'Up' || name === 'Down') return nextSlot(state, round, name === 'Down' ? 1 : -1)
  return undefined
}

function nextSeat(state: State, round: Round, by: 1 | -1): Move {
  const current = seatInHand(state, round)
  const seats = SEATS.filter((seat) => !round.felt.dealt || round.felt.seats[seat])
  const seat = neighbour(seats, current ? seats.indexOf(current) : -1, by)
  return seat ? pickSeat(seat) : nothing
}

/** With a payout in hand, the arrows are for that seat's bets and cards. */
function nextSlot(state: State, round: Round, by: 1 | -1): Move {
  const slots = slotsOf(round.felt, stopInHand(state, round)?.seat ?? seatInHand(state, round))
  const index = slots.findIndex((slot) => isSamePlace(placeOf(state, round), slot))
  return pick(neighbour(slots, index, by) ?? null)
}

/** The next item, wrapping round; from nowhere, the first or the last. */
function neighbour<T>(items: readonly T[], index: number, by: number): T | undefined {
  return index < 0 ? items.at(by === 1 ? 0 : -1) : items.at((index + by) % items.length)
}
