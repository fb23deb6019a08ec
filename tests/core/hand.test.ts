import phe from 'phe'
import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { bestHand, compareHands, fiveCards, nameOf } from '#core/cards/hand.ts'
import { parseCards } from '#core/cards/notation.ts'
import { strengthOfSuits } from '#core/cards/strength.ts'

const hand = (board, hole) => bestHand(parseCards(board), parseCards(hole))

test('all 133,784,560 seven-card hands fall into the published counts', () => {
  const tally = new Int32Array(9 << 20)
  const rank = strengthOfSuits
  const deal = (from, left, s, h, d, c) => {
    for (let code = from; code <= 52 - left; code++) {
      const bit = 1 << (code >> 2)
      const suit = code & 3
      const s2 = suit === 0 ? s | bit : s
      const h2 = suit === 1 ? h | bit : h
      const d2 = suit === 2 ? d | bit : d
      const c2 = suit === 3 ? c | bit : c
      if (left === 1) tally[rank(s2, h2, d2, c2)]++
      else deal(code + 1, left - 1, s2, h2, d2, c2)
    }
  }
  deal(0, 7, 0, 0, 0, 0)

  const counts = {}
  tally.forEach((count, strength) => {
    if (count) counts[nameOf(strength)] = (counts[nameOf(strength)] ?? 0) + count
  })
  expect(tally.filter(Boolean)).toHaveLength(4824)
  expect(counts).toEqual({
    'high-card': 23_294_460,
    pair: 58_627_800,
    'two-pair': 31_433_400,
    'three-of-a-kind': 6_461_620,
    straight: 6_180_020,
    flush: 4_047_644,
    'full-house': 3_473_184,
    'four-of-a-kind': 224_848,
    'straight-flush': 37_260,
    'royal-flush': 4324,
  })
})

test('random showdowns agree with phe, and so do the five cards that play', () => {
  const random = new Random(1)
  const disagreements = []
  for (let round = 0; round < 50_000; round++) {
    const deck = random.shuffled(DECK)
    const [one, other] = [deck.slice(5, 7), deck.slice(7, 9)].map((hole) => bestHand(deck.slice(0, 5), hole))
    const theirs = Math.sign(phe.evaluateCards(other.from) - phe.evaluateCards(one.from))
    if (Math.sign(one.strength - other.strength) !== theirs) disagreements.push(deck.slice(0, 9))
    if (phe.evaluateCards(fiveCards(one)) !== phe.evaluateCards(one.from)) disagreements.push(one.from)
  }
  expect(disagreements).toEqual([])
})

test.each([
  ['the wheel is five high', 'Ah 2c 3d 9s Kd', '4h 5s', 'straight', '5s 4h 3d 2c Ah'],
  ['a straight does not wrap', 'Qh Kc Ad 2s 8d', '3h 7s', 'high-card', 'Ad Kc Qh 8d 7s'],
  ['a third pair is only a kicker', 'Jh Tc 4d 4s 2d', 'Jd Th', 'two-pair', 'Jh Jd Tc Th 4d'],
  ['two sets make a full house', '9h 9c 5d 5s 2d', '9d 5h', 'full-house', '9h 9c 9d 5d 5s'],
  ['a straight flush keeps to its suit', '5h 6h 7h 9c 8h', '9h Td', 'straight-flush', '9h 8h 7h 6h 5h'],
])('%s', (_, board, hole, name, five) => {
  expect(hand(board, hole).name).toBe(name)
  expect(fiveCards(hand(board, hole)).join(' ')).toBe(five)
})

test.each([
  ['Kd 9h 8c 7h 2d', 'Ks Qd', 'Kc Jd', { by: 'kicker', high: 'Q', low: 'J' }],
  ['Kd Kh 8c 7h 2d', '8s 3d', '7c Ad', { by: 'rank', high: '8', low: '7' }],
  ['Ah 9h 8h 3c 2d', 'Kh 4h', 'Qh Jh', { by: 'flush-card', high: 'K', low: 'Q' }],
  ['Ah Kd Qc Js Td', '2h 3h', '4c 4d', { by: 'board' }],
  ['Ah Kd Qc 9s 2d', 'As 3h', 'Ad 4d', { by: 'tie' }],
])('on %s, %s against %s is decided by %o', (board, one, other, decided) => {
  expect(compareHands(hand(board, one), hand(board, other))).toMatchObject(decided)
})
