import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '#core/base/refusal.ts'
import { DECK, showCard } from '#core/cards/card.ts'
import { makeCards, parseCards } from '#core/cards/notation.ts'

test.each([
  'As Td',
  'as td',
  'AS,10D',
  'AsTd',
  'A♠ 10♦',
  '♠A♦10',
  'A♤T♢',
  'A♠️ T♦️',
  'Ａｓ　１０ｄ',
  'As、Td',
])('%s is As Td', (text) => {
  expect(parseCards(text)).toEqual(['As', 'Td'])
})

test.each([
  ['9с', 'U+0441'],
  ['1h', 'U+0031'],
  ['²h', 'U+00B2'],
  ['As/Kd', 'U+002F'],
])('%s is refused, naming %s', (text, character) => {
  expect(attempt(() => parseCards(text)).refusal.values.character).toContain(character)
})

test.each(['A', 'A s', 'AK', 'Ass', 'sA'])('%s is half a card', (text) => {
  expect(attempt(() => parseCards(text)).refusal.code).toBe('bad-card.unfinished')
})

test('cards read back as written, and as shown', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray([...DECK]), (cards) => {
      expect(parseCards(makeCards(cards))).toEqual(cards)
      expect(parseCards(cards.map(showCard).join(''))).toEqual(cards)
    }),
  )
})

test('any text gives real cards or a bad-card refusal', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'AKT10sdh♠ ,') }))
  await fc.assert(
    fc.property(text, (written) => {
      const read = attempt(() => parseCards(written))
      return read.ok
        ? read.value.every((card) => DECK.includes(card))
        : read.refusal.code.startsWith('bad-card')
    }),
  )
})
