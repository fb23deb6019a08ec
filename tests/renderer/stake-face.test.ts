import { expect, test } from 'vitest'
import { units } from '#core/money/money.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import { linesOfDigits, linesOnStake, topOfStake } from '#renderer/ui/money/stake-face.ts'

test.each([
  [25, '25', '25'],
  [12.5, '12.50', '12.50'],
  [3000, '3,000', '3,000'],
  [15_000, '15K', '1.5万'],
  [49_900, '49.9K', '4万 9900'],
  [12_345, '12,345', '1万 2345'],
  [1_500_000, '1.5M', '150万'],
  [1_234_500, '1,234, 500', '123万 4500'],
  [1_000_001, '1,000, 001', '100万 1'],
  [1234.5, '1,234 .50', '1,234 .50'],
])('a stake of %d is written short only where that is exact', (amount, english, japanese) => {
  const written = (language) => linesOnStake(Math.round(amount * 100), language).join(' ')
  expect([written('en'), written('ja')]).toEqual([english, japanese])
})

test('seven typed digits take two lines, and lose none', () => {
  expect(linesOfDigits('12.5')).toEqual(['12.5'])
  expect(linesOfDigits('1234500')).toEqual(['123', '4500'])
})

test('a stake has the colour of its biggest chip', () => {
  const top = (amount) => topOfStake(units(amount), STAKES_PRESETS.yen.chips)
  expect(top(5000)).toEqual({ colour: 'green', piled: false })
  expect(top(4900)).toEqual({ colour: 'blue', piled: true })
  expect(top(50)).toEqual({ colour: 'grey', piled: false })
})
