import { afterEach, expect, test, vi } from 'vitest'
import { dayOf, startOfDay } from '#locales/wording/day.ts'

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['a skipped midnight', 'America/Santiago', '2026-09-06', '2026-09-06T04:00Z', '2026-09-07T03:00Z'],
  ['the eve of one', 'America/Santiago', '2026-09-05', '2026-09-05T04:00Z', '2026-09-06T04:00Z'],
  ['a midnight that comes twice', 'America/Havana', '2026-11-01', '2026-11-01T04:00Z', '2026-11-02T05:00Z'],
  [
    'a last hour that comes twice',
    'America/Santiago',
    '2026-04-04',
    '2026-04-04T03:00Z',
    '2026-04-05T04:00Z',
  ],
  ['the end of a year', 'Asia/Tokyo', '2026-12-31', '2026-12-30T15:00Z', '2026-12-31T15:00Z'],
])('a day runs from its first moment to its last: %s', (_, zone, day, start, end) => {
  vi.stubEnv('TZ', zone)
  const [from, until] = [Date.parse(start), Date.parse(end)]
  expect([startOfDay(day), startOfDay(day, 1)]).toEqual([from, until])
  expect([from - 1, from, until - 1, until].map((at) => dayOf(at) === day)).toEqual([
    false,
    true,
    true,
    false,
  ])
})

test('a year that is still being typed reads back as it was typed', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo')
  for (const day of ['0002-04-01', '0020-04-01', '0202-04-01']) expect(dayOf(startOfDay(day))).toBe(day)
})

test.each(['', '2026-02-30', '2026-13-01', '2026-4-1', 'today'])('%j is not a day', (text) => {
  expect(startOfDay(text)).toBeUndefined()
})
