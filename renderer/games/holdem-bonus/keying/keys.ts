import { type Decision, STREET_RULES } from '#core/games/holdem-bonus/play/bets.ts'
import { cardsOf, hasBets } from '#core/games/holdem-bonus/play/felt.ts'
import { isOpen } from '#core/games/holdem-bonus/play/legal.ts'
import type { AmountSlot, CardSlot, DecisionSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { asSeat, SEATS } from '#core/round/seat.ts'
import type { Keyboard } from '#renderer/ui/desk/move.ts'
import { typedAfter } from '#renderer/ui/keys/amount-keys.ts'
import { cardOfKey, rankOfKey } from '#renderer/ui/keys/card-keys.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { firstCardSlot, isSamePlace, placeOf, seatInHand, slotsOf } from './cursor.ts'
import * as moves from './moves.ts'
import { callUp, followCalls, nextMistake, reviewUp } from './pay-first.ts'
import { AT_PROMPT, type Move, type Round, type State, type Terms } from './state.ts'

type Meaning = Move | undefined

const DECISION_KEYS: Readonly<Record<string, Decision>> = { B: 'bet', '+': 'bet', C: 'check', F: 'fold' }

const nothing: Move = () => ({})
const startChoosing: Move = moves.set({ rank: null, choosingSeat: true })

/** key-card.ts tells the dealer the same. */
export const KEYBOARD: Keyboard<Terms> = {
  follow(state, round) {
    const { dealt } = round.felt
    // Another window may start the next round while something is half keyed here.
    const kept = dealt === state.dealt ? state : { ...state, ...AT_PROMPT, shown: null, stop: null, dealt }
    return followCalls(kept, round)
  },
  read(state, round, key) {
    const first = payFirstKeys(state, round, key)
    if (first) return first
    if (state.choosingSeat) return choosingKeys(state, round, key) ?? moves.backToPrompt
    return promptKeys(state, round, key) ?? commonKeys(state, round, key)
  },
}

/** While a call is up, the keys that it has no use for must not walk on to the payouts. */
function payFirstKeys(state: State, round: Round, { name }: Key): Meaning {
  if (callUp(state, round)) return /^\d$|^(Space|\+|Left|Right)$/.test(name) ? nothing : undefined
  if (!reviewUp(state, round)) return undefined
  // An Enter out of habit after the last call must neither end the round nor pass over a mistake.
  if (name === 'Enter') return nothing
  return name === 'Space' || name === '+' ? nextMistake : undefined
}

function promptKeys(state: State, round: Round, key: Key): Meaning {
  const at = placeOf(state, round)
  switch (at.kind) {
    case 'bets':
      return betKeys(round, key) ?? pickKeys(state, round, key)
    case 'amount':
      return amountKeys(state, round, at, key)
    case 'decision':
      return decisionKeys(at, key) ?? pickKeys(state, round, key)
    case 'card':
      return cardKeys(state, round, at, key)
    case 'pay':
      return payKeys(key) ?? pickKeys(state, round, key)
  }
}

function betKeys({ felt, previous }: Round, { name, doubled }: Key): Meaning {
  if ((name === 'R' || name === '+') && previous) return moves.repeatBets
  return name === 'Enter' && (!doubled || hasBets(felt)) ? moves.deal : undefined
}

function amountKeys(state: State, { felt }: Round, at: AmountSlot, key: Key): Meaning {
  const typed = typedAfter(state.typed, key)
  if (typed !== undefined) return moves.set({ typed })
  const { name } = key
  const bonus: AmountSlot = { ...at, bet: 'bonus' }
  if (name === 'Enter') return moves.pick(null)
  if (name === 'Space' || name === '+') return moves.pick(at.bet === 'ante' ? bonus : null)
  // After the deal, X and the slash mean that all check, and must not take a live seat away.
  if (name === 'Delete' || (!felt.dealt && (name === 'X' || name === '/'))) return moves.sitOut(at.seat)
  if (name !== 'B' && name !== '*') return undefined
  return state.typed ? moves.inTurn(moves.setAmount(bonus), moves.pick(null)) : moves.pick(bonus)
}

function decisionKeys({ street }: DecisionSlot, { name }: Key): Meaning {
  const decision = name === '0' ? STREET_RULES[street].decline : DECISION_KEYS[name]
  if (decision) return moves.decide(decision)
  if (name === 'E' || name === '*') return moves.allDecide(street, 'bet')
  if (name === 'X' || name === '/') return moves.allDecide(street, 'check')
  return undefined
}

function cardKeys(state: State, { felt }: Round, at: CardSlot, key: Key): Meaning {
  const card = cardOfKey(state.rank, key)
  if (card) return () => ({ next: [moves.setCard(card)], spent: { rank: null } })
  const rank = rankOfKey(key)
  if (rank) return moves.set({ rank })
  if (key.name === 'Delete') return moves.setCard(null)
  if (key.name === '.' || key.name === 'Space') return startChoosing
  // Enter goes round and round the picked cards, so that one too many never confirms the round.
  const sideways = typeof at.holder === 'number' ? undefined : { Right: 1, Left: -1 }[key.name]
  const by = key.name === 'Enter' ? 1 : sideways
  if (!by || !state.picked) return undefined
  const open = cardsOf(felt, at.holder)
    .map((_, index) => ({ ...at, index }))
    .filter((slot) => isOpen(felt, slot))
  return moves.pick(neighbour(open, at.index, by) ?? null)
}

/** After the point: another point mucks, 0 opens this seat's cards, and any other digit picks. */
function choosingKeys(state: State, round: Round, key: Key): Meaning {
  if (key.name === '.') return commonKeys(state, round, { ...key, name: 'M' })
  return pickKeys(state, round, key.name === '0' ? { ...key, name: 'H' } : key)
}

function payKeys({ name, doubled }: Key): Meaning {
  if (name === 'Enter') return doubled ? undefined : moves.confirm
  if (name === 'Space' || name === '+' || name === 'Right') return moves.walk(1)
  return name === 'Left' ? moves.walk(-1) : undefined
}

function pickKeys(state: State, round: Round, key: Key): Meaning {
  const { felt } = round
  const seat = asSeat(digitOf(key))
  if (seat) return moves.pickSeat(seat)
  if (!felt.dealt) return undefined
  if (key.name === '8') return moves.pick({ kind: 'card', holder: 'board', index: 0 })
  if (key.name === '9') return moves.pick(firstCardSlot(felt, 'dealer'))
  if (key.name === '.') return startChoosing
  const current = seatInHand(state, round)
  return key.name === 'H' && current && felt.seats[current]
    ? moves.pick(firstCardSlot(felt, current))
    : undefined
}

function commonKeys(state: State, round: Round, { name }: Key): Meaning {
  const seat = seatInHand(state, round)
  if (name === 'Undo') return moves.undo
  if (name === 'Escape') return moves.backToPrompt
  if (name === 'M' && seat) return moves.toggleMuck(seat)
  if (name === 'N' && seat) return moves.nameSeat(seat)
  if (name === 'Left' || name === 'Right') return nextSeat(state, round, name === 'Right' ? 1 : -1)
  if (name === 'Up' || name === 'Down') return nextSlot(state, round, name === 'Down' ? 1 : -1)
  return undefined
}

function nextSeat(state: State, round: Round, by: 1 | -1): Move {
  const current = seatInHand(state, round)
  const seats = SEATS.filter((seat) => !round.felt.dealt || round.felt.seats[seat])
  const seat = neighbour(seats, current ? seats.indexOf(current) : -1, by)
  return seat ? moves.pickSeat(seat) : nothing
}

function nextSlot(state: State, round: Round, by: 1 | -1): Move {
  const slots = slotsOf(round.felt, seatInHand(state, round))
  const index = slots.findIndex((slot) => isSamePlace(placeOf(state, round), slot))
  return moves.pick(neighbour(slots, index, by) ?? null)
}

/** The next item, wrapping round; from nowhere, the first or the last. */
function neighbour<T>(items: readonly T[], index: number, by: number): T | undefined {
  return index < 0 ? items.at(by === 1 ? 0 : -1) : items.at((index + by) % items.length)
}
