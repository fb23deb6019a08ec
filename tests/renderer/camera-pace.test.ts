import { expect, test } from 'vitest'
import { Pace } from '#renderer/ui/camera/pace.ts'

test('the table is looked at often from a stir until a second after it, and otherwise seldom', () => {
  const pace = new Pace()
  const waitAfterFrameAt = (now) => (pace.asked(now), pace.waitAt(now + 10))
  expect(waitAfterFrameAt(0)).toBe(300)
  pace.stirred(1000)
  expect([1000, 1900, 2000].map(waitAfterFrameAt)).toEqual([80, 80, 300])
})

test('a slow reading is not followed by a wait of its own', () => {
  const pace = new Pace()
  pace.asked(0)
  pace.stirred(400)
  expect(pace.waitAt(400)).toBe(20)
})
