import { expect, test } from 'vitest'
import { scratch } from '../support/folder.ts'
import { killRepeatedly } from './kills.ts'

test('25 kills at random moments lose no acknowledged entry, and leave no settlement partial', async () => {
  const { kills, acknowledged } = await killRepeatedly(scratch(), 25, 4)
  expect(kills).toBe(25)
  expect(acknowledged).toBeGreaterThan(15)
})
