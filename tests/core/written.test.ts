import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '#core/base/refusal.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { makeAmount } from '#core/money/money.ts'
import { emptinessOf, parseWrittenAmount } from '#core/money/written.ts'

function read(text, mark?) {
  const result = attempt(() => parseWrittenAmount(text, mark))
  return result.ok ? result.value : result.refusal.code
}

test.each([
  [
    150_000,
    [
      '1,500',
      '¥1,500',
      '￥１，５００',
      '\\1,500',
      '1,500円',
      '1 500',
      '1\u202f500',
      "1'500",
      '1.500,00',
      '1,500.00',
    ],
  ],
  [150_000, ['1.5E+03', '1,5E+03', '1.500e3', '15E2', '1千5百', '1.5千円', '0.15万']],
  [1_500_000, ['1.5万', '１．５万円', '1万5000', '1万5,000円', '1万 5千', '¥1.5万']],
  [-1_000_000, ['▲1万', '-1万円', '(1万)', '-1E+04']],
  [1_500_000_000, ['1,500万', '1千5百万']],
  [12_000_000_000, ['1億2000万', '1.2億', '1.2E+08']],
  [1250, ['1.25E+01', '1250E-02', '12,50', '12.5', '12,5 €', 'USD 12.50', '\u200e12.50']],
  [2500, ['$25', '+25', '+$25', ' 25 ', '２５', '25.000000']],
  [-2500, ['(25)', '▲25', '△25', '−25', '－２５', '25-', '-$25', '$-25', '($25.00)', '$ (25)', '▲¥25']],
  [115, ['1.15', '1,15']],
  [0, ['0', '-0', '(0)', '0,00']],
  [123_456_700, ['1,234,567', '1.234.567', '12,34,567']],
  ['bad-amount.ambiguous', ['1.500', '€1.500', '(1.500)']],
  ['bad-amount.range', ['1E+99', '9999999億']],
  ['bad-amount.decimals', ['0.125', '1,000.005', '1E-03', '1.2345678万']],
  [
    'bad-amount.not-a-number',
    ['', '$', '12€50', '1\\2', '25²', '1,50,0', '25 5', '(-25)', '--25', '25%', '#REF!'],
  ],
  ['bad-amount.not-a-number', ['万', '1万5', '1万2万', '1万20000', '1.5万500', '1,5万', '1E', 'E3', '1E3万']],
])('%s is what comes of %j', (expected, texts) => {
  expect(texts.map((text) => read(text))).toEqual(texts.map(() => expected))
})

test('an accounting format’s zero is a dash, whichever side its currency is on', () => {
  for (const text of [' -   € ', '€ -', ' $-   ', '¥ -', '\\-', '－円', '- USD', '-'])
    expect(emptinessOf(text), text).toBe('dash')
  expect(['', ' € ', '--', '-5', '#N/A'].map(emptinessOf)).toEqual([
    'empty',
    'empty',
    undefined,
    undefined,
    undefined,
  ])
})

test('a known decimal mark settles 1.500, and puts 1,500 in doubt', () => {
  expect([read('1.500', ','), read('1.500', '.'), read('1,500', ',')]).toEqual([
    150_000,
    150,
    'bad-amount.ambiguous',
  ])
})

test('any text is an exact amount or is refused', async () => {
  const likely = fc.string({ unit: fc.constantFrom(..."0123456789.,,'() -−▲+$¥円e９万千") })
  await fc.assert(
    fc.property(
      fc.oneof(likely, fc.string({ unit: 'binary' })),
      fc.constantFrom(undefined, '.', ','),
      (text, mark) => {
        expect(String(read(text, mark))).toMatch(/^(-?\d+|bad-amount\..+)$/)
      },
    ),
    { numRuns: 5000 },
  )
})

test('an amount is read back however the product writes it', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e14 }), (amount) => {
      for (const write of [makeAmount, showAmount, showSigned]) expect(read(write(amount))).toBe(amount)
    }),
  )
})
