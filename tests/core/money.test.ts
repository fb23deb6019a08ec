import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '#core/base/refusal.ts'
import { cutChips, valueOfStacks } from '#core/money/chips.ts'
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

test('chips are cut largest first, giving one back where that is the only way', () => {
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
