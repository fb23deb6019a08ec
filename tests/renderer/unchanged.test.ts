import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepUnchanged } from '#renderer/ui/service/unchanged.ts'

test('the result always equals the new value', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, null, undefined),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', 'a'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  fc.assert(
    fc.property(
      value,
      value,
      (previous, next) => void expect(keepUnchanged(previous, next)).toStrictEqual(next),
    ),
    { numRuns: 2000 },
  )
})

test('a seat that did not change is the same object', () => {
  const previous = { seats: { 1: { cards: ['Ah', null] }, 2: { cards: [null, null] } } }
  const merged = keepUnchanged(previous, {
    seats: { 1: { cards: ['Ah', 'Kd'] }, 2: { cards: [null, null] } },
  })
  expect(merged.seats[2]).toBe(previous.seats[2])
  expect(merged.seats[1]).not.toBe(previous.seats[1])
})
