import { expect, test, vi } from 'vitest'
import { isSavedOver } from '#renderer/ui/service/receipts.ts'

test('the saving of another command does not count for this one', () => {
  vi.stubGlobal('crossOriginIsolated', false)
  const isSaved = isSavedOver({ lastSaved: () => 'ours' })
  expect([isSaved('ours'), isSaved('another')]).toEqual([true, false])
})
