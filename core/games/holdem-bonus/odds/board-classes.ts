/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and these are hot loops */
import { HAND_NAMES, nameOf } from '#core/cards/hand.ts'
import { strengthOfSuits } from '#core/cards/strength.ts'
import { DEFAULT_RULES, QUALIFIERS } from '../play/rules.ts'
import { antePays } from '../play/settle.ts'

/** A board as each suit's ranks, one bit a rank. */
export type Suits = readonly number[]

const DEALER_HANDS = 990

const QUALIFIES = new Map(
  HAND_NAMES.map((name) => [
    name,
    QUALIFIERS.map((anteQualifier) => antePays(name, { ...DEFAULT_RULES, anteQualifier })),
  ]),
)

/** Beside its rank, a card is only in or out of the board's one suit that can make a flush: 26 kinds. */
const KINDS = 26

/** Where two kinds' results stand in a `BoardClass`. */
const PAIR_OF = Int16Array.from({ length: KINDS * KINDS }, (_, cell) => {
  const [low, high] = [cell % KINDS, Math.floor(cell / KINDS)].sort((one, other) => one - other) as [
    number,
    number,
  ]
  return (high * (high + 1)) / 2 + low
})

/** For each pair of kinds, over all the dealer's hands: wins less losses, and the Ante's under each qualifier. */
type BoardClass = readonly [even: Int16Array, anteWithFlush: Int16Array, anteWithStraight: Int16Array]

/** By a suit's ranks: how many there are, and the same ranks as digits in base 5, which add up across suits. */
const SIZES = new Uint8Array(1 << 13)
const DIGITS = new Int32Array(1 << 13)
for (let ranks = 1; ranks < 1 << 13; ranks++) {
  SIZES[ranks] = SIZES[ranks >> 1]! + (ranks & 1)
  DIGITS[ranks] = DIGITS[ranks >> 1]! * 5 + (ranks & 1)
}

/** Each card's kind, with no flush suit and then with each of the four. */
const KINDS_BY_SUIT = [-1, 0, 1, 2, 3].map((suit) =>
  Uint8Array.from({ length: 52 }, (_, code) => (code >> 2) * 2 + Number((code & 3) === suit)),
)

/** The 2,598,960 boards fall into 42,783 classes, and each is ranked once. */
export class BoardClasses {
  readonly #ranked = new Map<string, BoardClass>()

  /** Adds one column of a board's results to each holding's sum. `live` are the cards that are not on it. */
  add(into: Float64Array, board: Suits, live: readonly number[], column: 0 | 1 | 2, weight: number): void {
    const flushSuit = board.findIndex((ranks) => SIZES[ranks]! >= 3)
    const kinds = KINDS_BY_SUIT[flushSuit + 1]!
    const key = `${board[flushSuit]} ${DIGITS[board[0]!]! + DIGITS[board[1]!]! + DIGITS[board[2]!]! + DIGITS[board[3]!]!}`
    let ranked = this.#ranked.get(key)
    if (!ranked) this.#ranked.set(key, (ranked = rankHoldings(board, kinds)))
    addResults(into, ranked[column], kinds, live, weight)
  }
}

function addResults(
  into: Float64Array,
  results: Int16Array,
  kinds: Uint8Array,
  live: readonly number[],
  weight: number,
): void {
  for (let high = 1; high < live.length; high++) {
    const one = live[high]!
    const row = (one * (one - 1)) >> 1
    const pairs = kinds[one]! * KINDS
    for (let low = 0; low < high; low++) {
      const other = live[low]!
      into[row + other]! += weight * results[PAIR_OF[pairs + kinds[other]!]!]!
    }
  }
}

function rankHoldings(board: Suits, kinds: Uint8Array): BoardClass {
  const left = Array.from({ length: KINDS }, (): number[] => [])
  for (let code = 0; code < 52; code++)
    if (!((board[code & 3]! >> (code >> 2)) & 1)) left[kinds[code]!]!.push(code)

  // Each pair of kinds as one number, so that a plain sort puts the weakest first.
  const holdings: number[] = []
  for (let high = 0; high < KINDS; high++) {
    for (let low = 0; low <= high; low++) {
      const one = left[high]![0]
      const other = left[low]![Number(low === high)]
      if (one === undefined || other === undefined) continue
      const suit = (index: number): number =>
        board[index]! |
        (Number((one & 3) === index) << (one >> 2)) |
        (Number((other & 3) === index) << (other >> 2))
      holdings.push(strengthOfSuits(suit(0), suit(1), suit(2), suit(3)) * 1024 + high * 32 + low)
    }
  }
  return countShowdowns(
    new Float64Array(holdings).sort(),
    left.map((cards) => cards.length),
  )
}

/** Sweeps up through the strengths. A dealer's hand cannot hold either of the player's cards, so those are taken out. */
function countShowdowns(holdings: Float64Array, left: number[]): BoardClass {
  const results: BoardClass = [new Int16Array(351), new Int16Array(351), new Int16Array(351)]
  /** Holdings passed so far: all of them, and those that hold one given card of each kind. */
  let passed = 0
  const holding = new Int16Array(KINDS)
  const without = (high: number, low: number): number => passed - holding[high]! - holding[low]!

  const strengthAt = (at: number): number => Math.floor(holdings[at]! / 1024)
  // A strength takes 24 bits, so the kinds are still the low ten of the number's low 32.
  const highAt = (at: number): number => (holdings[at]! >> 5) & 31
  const lowAt = (at: number): number => holdings[at]! & 31
  const wins = new Int16Array(holdings.length)

  for (let start = 0, end = 0; start < holdings.length; start = end) {
    for (; end < holdings.length && strengthAt(end) === strengthAt(start); end++)
      wins[end] = without(highAt(end), lowAt(end))
    for (let at = start; at < end; at++) {
      const high = highAt(at)
      const low = lowAt(at)
      passed += high === low ? (left[high]! * (left[high]! - 1)) >> 1 : left[high]! * left[low]!
      holding[high]! += left[low]! - Number(high === low)
      if (high !== low) holding[low]! += left[high]!
    }
    const qualifies = QUALIFIES.get(nameOf(strengthAt(start)))!
    for (let at = start; at < end; at++) {
      // The player's own holding was taken out twice.
      const losses = DEALER_HANDS - (without(highAt(at), lowAt(at)) + 1)
      const pair = PAIR_OF[highAt(at) * KINDS + lowAt(at)]!
      results[0][pair] = wins[at]! - losses
      results[1][pair] = (qualifies[0] ? wins[at]! : 0) - losses
      results[2][pair] = (qualifies[1] ? wins[at]! : 0) - losses
    }
  }
  return results
}
