import { expect, test, vi } from 'vitest'
import { savingOver } from '#renderer/ui/service/receipts.ts'

test('the saving of another command does not count for this one', () => {
  vi.stubGlobal('crossOriginIsolated', false)
  const isSaved = savingOver({ lastSaved: () => 'ours' })
  expect([isSaved('ours'), isSaved('another')]).toEqual([true, false])
})
