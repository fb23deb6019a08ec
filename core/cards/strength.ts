/**
 * Ranks up to seven cards. A strength is one integer, and the greater wins: the category, then
 * the heights that decide within it, four bits each, most telling first.
 */
export type Strength = number

export const HIGH_CARD = 0
export const PAIR = 1
export const TWO_PAIR = 2
export const THREE_OF_A_KIND = 3
export const STRAIGHT = 4
export const FLUSH = 5
export const FULL_HOUSE = 6
export const FOUR_OF_A_KIND = 7
export const STRAIGHT_FLUSH = 8

export function categoryOf(strength: Strength): number {
  return strength >> 20
}

export function heightAt(strength: Strength, place: number): number {
  return (strength >> (16 - 4 * place)) & 15
}

export function strengthOfCodes(codes: readonly number[]): Strength {
  const suits = [0, 0, 0, 0]
  for (const code of codes) suits[code & 3] = (suits[code & 3] ?? 0) | (1 << (code >> 2))
  return strengthOfSuits(suits[0] ?? 0, suits[1] ?? 0, suits[2] ?? 0, suits[3] ?? 0)
}

/** Each argument has one bit for each rank held in that suit. */
export function strengthOfSuits(s: number, h: number, d: number, c: number): Strength {
  // Seven cards that hold a flush cannot also hold a full house or four of a kind.
  const flush = count(s) > 4 ? s : count(h) > 4 ? h : count(d) > 4 ? d : count(c) > 4 ? c : 0
  if (flush) {
    const run = straightTop(flush)
    return run ? made(STRAIGHT_FLUSH, run) : made(FLUSH, 0) | highest(flush, 5, 0)
  }

  const all = s | h | d | c
  const fours = s & h & d & c
  const threes = (s & h & (d | c)) | (d & c & (s | h))
  const twos = (s & h) | (d & c) | ((s | h) & (d | c))
  if (fours) return made(FOUR_OF_A_KIND, top(fours)) | highest(all ^ fours, 1, 1)
  if (threes) {
    const pairs = twos ^ (1 << top(threes))
    if (pairs) return made(FULL_HOUSE, top(threes)) | highest(pairs, 1, 1)
  }
  const straight = straightTop(all)
  if (straight) return made(STRAIGHT, straight)
  if (threes) return made(THREE_OF_A_KIND, top(threes)) | highest(all ^ threes, 2, 1)
  if (!twos) return made(HIGH_CARD, 0) | highest(all, 5, 0)

  const high = 1 << top(twos)
  if (twos === high) return made(PAIR, top(twos)) | highest(all ^ high, 3, 1)
  const low = 1 << top(twos ^ high)
  return made(TWO_PAIR, 0) | highest(high | low, 2, 0) | highest(all ^ high ^ low, 1, 2)
}

function made(category: number, height: number): Strength {
  return (category << 20) | (height << 16)
}

function top(ranks: number): number {
  return 31 - Math.clz32(ranks)
}

function count(ranks: number): number {
  const twos = ranks - ((ranks >> 1) & 0x5555)
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333)
  return (Math.imul(fours, 0x1111) >> 12) & 15
}

function highest(ranks: number, wanted: number, firstPlace: number): number {
  let heights = 0
  for (let place = firstPlace, left = ranks; left && place < firstPlace + wanted; place++) {
    heights |= top(left) << (16 - 4 * place)
    left ^= 1 << top(left)
  }
  return heights
}

/** The height of the best straight's top card, or 0. The ace also plays below the two. */
function straightTop(ranks: number): number {
  const ladder = (ranks << 1) | (ranks >> 12)
  const runs = ladder & (ladder >> 1) & (ladder >> 2) & (ladder >> 3) & (ladder >> 4)
  return runs ? top(runs) + 3 : 0
}
