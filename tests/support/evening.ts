import fs from 'node:fs'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { motionsInOrder } from '#core/games/holdem-bonus/play/paying.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'

/** Thirty ordinary rounds in yen, in order. */
export const EVENING = fs
  .readFileSync(new URL('../fixtures/evening.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

export function feltOfWritten({ board, dealer, seats }) {
  return feltOf({
    rules: DEFAULT_RULES,
    steps: [holdemBonus.parseRound({ board, dealer, seats }, DEFAULT_RULES)],
  })
}

export function circlesOf({ flop, turn, river }) {
  if (flop === 'fold') return 'fold'
  return turn === 'bet' ? (river === 'bet' ? 'both' : 'turn') : river === 'bet' ? 'river' : 'flop'
}

/** The seats that have left since the last round, and each bet that is not as it was. */
export function betChanges(round, previous) {
  const was = (seat) => previous?.seats.find((each) => each.seat === seat)
  return {
    left: (previous?.seats ?? [])
      .map(({ seat }) => seat)
      .filter((seat) => !round.seats.some((each) => each.seat === seat)),
    changed: round.seats
      .map(({ seat, ante, bonus = 0 }) => ({
        seat,
        ante: ante === was(seat)?.ante ? null : ante,
        bonus: bonus === (was(seat)?.bonus ?? 0) ? null : bonus,
      }))
      .filter(({ ante, bonus }) => ante !== null || bonus !== null),
  }
}

// What a dealer who knows the key card presses, one character a key.

const KEYBOARD = {
  ...{ repeat: 'r', sitOut: 'x', toBonus: '␣', asBonus: 'b', thousands: 'k', muck: 'm', next: '␣' },
  ...{ bet: 'b', check: 'c', fold: 'f', all: { bet: 'e', check: 'x' } },
  circles: { fold: 'f', flop: 'c', turn: 't', river: 'r', both: 'b' },
  hundreds: (amount) => `${amount / 100}h`,
  card: (card) => card.toLowerCase(),
}

const PAD = {
  ...{ repeat: '+', sitOut: '/', toBonus: '+', asBonus: '*', thousands: '/', muck: '..', next: '+' },
  ...{ bet: '+', check: '0', fold: '0', all: { bet: '*', check: '/' } },
  circles: { fold: '0', flop: '1', turn: '2', river: '3', both: '4' },
  hundreds: (amount) => `${amount}⏎`,
  card: ([rank, suit]) =>
    `${{ A: 1, T: 0, J: '/', Q: '*', K: '+' }[rank] ?? rank}${'shdc'.indexOf(suit) + 1}`,
}

const shortest = (...ways) => ways.toSorted((one, other) => one.length - other.length)[0]

function betKeys(round, previous, keys) {
  const amount = (value) =>
    value === 0 ? '0⏎' : value % 1000 ? keys.hundreds(value) : value / 1000 + keys.thousands
  const { left, changed } = betChanges(round, previous)
  const changes = changed.map(({ seat, ante, bonus }) => {
    if (ante === null) return seat + shortest(keys.toBonus + amount(bonus), bonus + keys.asBonus)
    return seat + amount(ante) + (bonus === null ? '' : keys.toBonus + amount(bonus))
  })
  // The pad's plus would repeat the bets of a seat that has left, so those go last.
  return (previous ? keys.repeat : '') + changes.join('') + left.map((seat) => seat + keys.sitOut).join('')
}

/** In turn, until all who remain do the same. */
function decisionKeys(seats, street, keys) {
  const decisions = seats.map((seat) => seat[street]).filter(Boolean)
  const last = decisions.at(-1)
  const first = keys.all[last]
    ? decisions.slice(0, decisions.findLastIndex((each) => each !== last) + 1)
    : decisions
  return first.map((each) => keys[each]).join('') + (first.length < decisions.length ? keys.all[last] : '')
}

/** From the first bet to the next round, in parts. With Bonuses first, each payout that is more than a take is looked at. */
export function eveningKeys(index, { way, order, pad = false, card = undefined }) {
  const [round, keys] = [EVENING[index], { ...(pad ? PAD : KEYBOARD), ...(card && { card }) }]
  const cards = (text) => text.split(' ').map(keys.card)
  const hand = (seat) => (seat.cards ? cards(seat.cards).join('') : seat.mucked ? keys.muck : '')
  const board = cards(round.board)
  const atShowdown = way === 'at-showdown'
  const streets = Object.entries({ flop: board.slice(0, 3), turn: [board[3]], river: [board[4]] }).map(
    ([street, turned]) => (atShowdown ? '' : decisionKeys(round.seats, street, keys)) + turned.join(''),
  )
  const stops = motionsInOrder(settle(feltOfWritten(round)).seats, { order, from: 1 }).filter(
    ({ action }) => action !== 'take',
  )
  const walk =
    order === 'seat-by-seat'
      ? 0
      : atShowdown
        ? stops.filter(({ part }) => part === 'main').length
        : Math.max(stops.length - 1, 0)
  return [
    betKeys(round, EVENING[index - 1], keys),
    '⏎',
    ...streets,
    cards(round.dealer).join(''),
    ...round.seats.map((seat) => (atShowdown ? keys.circles[circlesOf(seat)] : '') + hand(seat)),
    ...keys.next.repeat(walk),
    '⏎',
  ].filter(Boolean)
}
