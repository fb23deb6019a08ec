import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '#core/base/refusal.ts'
import { valueOfStacks } from '#core/money/chips.ts'
import { cutChips } from '#core/money/cut.ts'
import { showAmount } from '#core/money/format.ts'
import { makeAmount, parseAmount, toJsonAmount, total } from '#core/money/money.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'

test.each([
  [1.15, 115],
  [0.07, 7],
  ['12.50', 1250],
  [100_000_000, 10_000_000_000],
])('%s is read exactly', (written, count) => {
  expect(parseAmount(written)).toBe(count)
})

test.each([
  [1.005, 'decimals'],
  [1e-9, 'decimals'],
  [1e30, 'range'],
  ['ten', 'not-a-number'],
  [true, 'not-a-number'],
  ['', 'not-a-number'],
])('%s is refused: %s', (written, cause) => {
  expect(attempt(() => parseAmount(written)).refusal.code).toBe(`bad-amount.${cause}`)
})

test('amounts read back as written, as text and through JSON', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -7e14, max: 7e14 }), (amount) => {
      expect(parseAmount(makeAmount(amount))).toBe(amount)
      expect(parseAmount(JSON.parse(JSON.stringify(toJsonAmount(amount))))).toBe(amount)
    }),
  )
})

test('any value gives whole hundredths or a bad-amount refusal', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.double(), fc.string()), (written) => {
      const read = attempt(() => parseAmount(written))
      return read.ok ? Number.isSafeInteger(read.value) : read.refusal.code.startsWith('bad-amount')
    }),
  )
})

test('totals stay exact beyond 2^53', () => {
  expect(showAmount(total(['9007199254740993', 100], [1]), 'USD')).toBe('$90,071,992,547,410.92')
})

const cutOf = (amount, preset) => {
  const { stacks, short } = cutChips(parseAmount(amount), STAKES_PRESETS[preset].chips)
  return [stacks.map(({ value, count }) => `${makeAmount(value)}×${count}`).join(' '), makeAmount(short)]
}

test('a cut gives a large chip back where that is the only way, and says what is short', () => {
  expect(cutOf(137.5, 'dollar')).toEqual(['100×1 25×1 5×2 2.5×1', '0'])
  expect(cutOf(8, 'dollar')).toEqual(['5×1 1×3', '0'])
  expect(cutOf(5.5, 'dollar')).toEqual(['2.5×1 1×3', '0'])
  expect(cutOf(1250, 'yen')).toEqual(['1000×1 100×2', '50'])
})

test('a cut and what it is short always add up', async () => {
  const chips = fc.uniqueArray(fc.integer({ min: 1, max: 2000 }), { minLength: 1, maxLength: 5 })
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), chips, (amount, values) => {
      const { stacks, short } = cutChips(
        amount,
        values.map((value) => ({ value, colour: 'red' })),
      )
      expect(valueOfStacks(stacks) + short).toBe(amount)
      expect(short).toBeLessThan(Math.min(...values))
    }),
  )
})

const chipsOf = (values) => values.map((value) => ({ value, colour: 'red' }))
const pileOf = (amount, values) =>
  cutChips(amount, chipsOf(values)).stacks.map(({ value, count }) => [value, count])

test('the fewest chips are not always the largest first', () => {
  expect(pileOf(40, [5, 20, 25])).toEqual([[20, 2]])
  expect(pileOf(1_000_000_000_015, [5, 20, 25])).toEqual([
    [25, 39_999_999_999],
    [20, 2],
  ])
})

test('an odd set is cut exactly for a very large amount', () => {
  const [amount, values] = [96_803_077_279, [5357, 6046, 8291]]
  // No best cut holds 8,291 of a smaller chip, and each count of the smallest leaves one of the middle that fits.
  const counts = Array.from({ length: 8291 }, (_, count) => count)
  const middleFor = new Map(counts.map((middle) => [(middle * 6046) % 8291, middle]))
  const fewest = Math.min(
    ...counts.map((small) => {
      const middle = middleFor.get((amount - small * 5357) % 8291)
      return small + middle + (amount - small * 5357 - middle * 6046) / 8291
    }),
  )
  expect(pileOf(amount, values).reduce((all, [, count]) => all + count, 0)).toBe(fewest)
})

test('of two cuts with as few chips, the one with the larger chip is made', () => {
  expect(pileOf(40, [10, 20, 30])).toEqual([
    [30, 1],
    [10, 1],
  ])
})

/** The fewest chips for every amount up to `limit`, by trying each chip on top of every smaller pile. */
function fewestUpTo(limit, values) {
  const fewest = [0]
  for (let amount = 1; amount <= limit; amount++)
    fewest.push(1 + Math.min(...values.map((value) => fewest[amount - value] ?? Infinity)))
  return fewest
}

test('a cut pays all that can be paid, in as few chips as brute force finds, at any scale', async () => {
  const sets = fc.uniqueArray(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 10 })
  const scales = fc.constantFrom(1, 50, 100_000_000)
  await fc.assert(
    fc.property(sets, fc.nat(4000), scales, fc.nat(1000), (values, amount, scale, extra) => {
      const largest = Math.max(...values)
      // From the square of the largest chip on, one more of it in the amount is one more in the cut.
      const more = amount > largest ** 2 + largest ? extra : 0
      const fewest = fewestUpTo(amount, values)
      const payable = fewest.findLastIndex(Number.isFinite)
      const chips = chipsOf(values.map((value) => value * scale))
      const { stacks, short } = cutChips((amount + more * largest) * scale, chips)
      expect(short).toBe((amount - payable) * scale)
      expect(valueOfStacks(stacks)).toBe((payable + more * largest) * scale)
      expect(stacks.reduce((all, { count }) => all + count, 0)).toBe(fewest[payable] + more)
    }),
    { numRuns: 500 },
  )
})

test('a chip set too awkward to search in full still gets a cut that adds up', () => {
  const values = [4406794247, 4941497840, 3508675506, 7442667009, 1964531937, 4987617673, 9448750895]
  const { stacks, short } = cutChips(5_939_604_352_851, chipsOf(values))
  expect(valueOfStacks(stacks) + short).toBe(5_939_604_352_851)
  expect(short).toBeLessThan(Math.min(...values))
})
