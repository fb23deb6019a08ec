import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { givingWay } from '#service/jobs/giving-way.ts'

beforeEach(() => {
  vi.useFakeTimers()
  vi.spyOn(Atomics, 'wait').mockImplementation((_, __, ___, ms) => (vi.advanceTimersByTime(ms), 'timed-out'))
})
afterEach(() => (vi.useRealTimers(), vi.restoreAllMocks()))

/** How long a job of 600 steps of a millisecond takes, with a key before each step that `isKeyed`. */
function timeOfJob(isKeyed) {
  const keyed = new Int32Array(new SharedArrayBuffer(4))
  const giveWay = givingWay(keyed)
  const start = performance.now()
  for (let step = 0; step < 600; step++) {
    if (isKeyed(step)) Atomics.store(keyed, 0, 1)
    giveWay()
    vi.advanceTimersByTime(1)
  }
  return performance.now() - start
}

test('a job pauses once for each key, and not otherwise', () => {
  expect(timeOfJob(() => false)).toBe(600)
  expect(timeOfJob((step) => step % 200 === 0)).toBe(690)
})

test('a job has half of the time, however fast the keys come', () => {
  expect(timeOfJob(() => true)).toBe(1200)
})
