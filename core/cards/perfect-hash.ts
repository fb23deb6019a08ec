import { Random } from '../base/random.ts'
import { type Strength, strengthOfSuits } from './strength.ts'

/**
 * Puts seven-card hands in the order of `strengthOfCodes`, from tables that it fills as the first key is asked for.
 * Use it only where millions of hands are ranked: filling them takes about a tenth of a second.
 *
 * Cards are given as their keys, and a hand's key is their sum. Its low nine bits tell whether a suit has five
 * cards. The rest identify the seven ranks, and a perfect hash finds their place among all
 * hands. A place fits 16 bits where a strength does not, and the smaller tables stay in the cache.
 */

// No two ways of choosing seven ranks, or seven suits, have the same sum of these.
const RANK_KEYS = [0, 1, 5, 22, 98, 453, 2031, 8698, 22_854, 83_661, 262_349, 636_345, 1_479_181]
const SUIT_KEYS = [0, 1, 8, 57]

const ROW_BITS = 13
const ROWS = 1 << ROW_BITS

let isFilled = false

export function keyOfCode(code: number): number {
  if (!isFilled) fillTables()
  return ((RANK_KEYS[code >> 2] ?? 0) << 9) | (SUIT_KEYS[code & 3] ?? 0)
}

/** By the low ten bits of a rank's key, which differ for every rank. */
const RANK_BITS = new Uint16Array(1024)
for (const [rank, key] of RANK_KEYS.entries()) RANK_BITS[key & 1023] = 1 << rank
/** By the suits' sum: one more than the key of the suit that makes a flush, or 0. */
const FLUSH_SUITS = new Uint8Array(512)
const SHIFTS = new Uint16Array(ROWS)
const PLACES = new Uint16Array(1 << 16)
const FLUSHES = new Uint16Array(1 << 13)

export const TABLE_BYTES = [RANK_BITS, FLUSH_SUITS, SHIFTS, PLACES, FLUSHES].reduce(
  (bytes, table) => bytes + table.byteLength,
  0,
)

/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction, and this is the hot path */
export function placeOfSeven(
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
): number {
  const key = (a + b + c + d + e + f + g) | 0
  if (FLUSH_SUITS[key & 511]) return placeOfFlush(FLUSH_SUITS[key & 511]! - 1, a, b, c, d, e, f, g)
  return PLACES[SHIFTS[(key >>> 9) & (ROWS - 1)]! ^ (key >>> (9 + ROW_BITS))]!
}

// Only one hand in 33 comes here. Apart, it leaves the common path small enough to be inlined.
function placeOfFlush(
  suit: number,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
): number {
  return FLUSHES[
    bit(a, suit) | bit(b, suit) | bit(c, suit) | bit(d, suit) | bit(e, suit) | bit(f, suit) | bit(g, suit)
  ]!
}

/** The card's rank as a bit if it is of this suit, and else 0, with no branch to mispredict. */
function bit(key: number, suit: number): number {
  return ((((key & 511) ^ suit) - 1) >> 31) & RANK_BITS[(key >> 9) & 1023]!
}

function fillFlushSuits(counts: number[]): void {
  const left = counts.reduce((rest, count) => rest - count, 7)
  if (counts.length < 3) {
    for (let count = 0; count <= left; count++) fillFlushSuits([...counts, count])
    return
  }
  const all = [...counts, left]
  FLUSH_SUITS[all.reduce((key, count, suit) => key + count * SUIT_KEYS[suit]!, 0)] =
    (SUIT_KEYS[all.findIndex((count) => count >= 5)] ?? -1) + 1
}

function fillPlaces(): void {
  const rows = Array.from({ length: ROWS }, (): [column: number, strength: Strength][] => [])
  const suits = [0, 0, 0, 0]
  // Dealing the suits in turn never makes a flush.
  function choose(rank: number, dealt: number, key: number): void {
    if (dealt === 7)
      rows[key & (ROWS - 1)]!.push([
        key >>> ROW_BITS,
        strengthOfSuits(suits[0]!, suits[1]!, suits[2]!, suits[3]!),
      ])
    for (let next = rank; dealt < 7 && next < 13; next++) {
      if (suits[dealt & 3]! & (1 << next)) continue
      suits[dealt & 3]! ^= 1 << next
      choose(next, dealt + 1, key + RANK_KEYS[next]!)
      suits[dealt & 3]! ^= 1 << next
    }
  }
  choose(0, 0, 0)

  const flushes = Array.from(FLUSHES, (_, ranks) => strengthOfSuits(ranks, 0, 0, 0))
  const strengths = Int32Array.from(
    new Set([...flushes, ...rows.flat().map(([, strength]) => strength)]),
  ).sort()
  // From 1, because 0 marks a free cell.
  const places = new Map(Array.from(strengths, (strength, index) => [strength, index + 1]))
  FLUSHES.set(flushes.map((strength) => places.get(strength)!))

  // The fullest rows go first, while there is most room.
  const random = new Random(1)
  for (const [row, cells] of [...rows.entries()].sort(([, one], [, other]) => other.length - one.length)) {
    let shift = 0
    while (cells.some(([column]) => PLACES[shift ^ column])) shift = random.below(PLACES.length)
    SHIFTS[row] = shift
    for (const [column, strength] of cells) PLACES[shift ^ column] = places.get(strength)!
  }
}

function fillTables(): void {
  fillFlushSuits([])
  fillPlaces()
  isFilled = true
}
