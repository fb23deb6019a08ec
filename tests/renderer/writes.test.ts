import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { host } from '#renderer/ui/service/host.ts'
import { createWrites } from '#renderer/ui/service/writes.ts'

vi.mock('#renderer/ui/service/host.ts', () => ({ host: {} }))

const SAVED = { ok: true, value: null }
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, SAVED))

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('scheduler', { postTask: async (work) => work() })
  host.isSaved = (id) => id === 'ours'
})
afterEach(() => vi.useRealTimers())

/** Whether the write was drawn ahead, and what the header said just before its reply. */
async function write(writes, ms, id = 'ours') {
  let stands
  const following = writes.follow(id, after(ms), async (isSaved) => (stands = isSaved()))
  await vi.advanceTimersByTimeAsync(ms - 1)
  const said = writes.saveState.value
  await vi.advanceTimersByTimeAsync(1)
  expect(await following).toBe(SAVED)
  return [stands, said]
}

test('after a slow write the page is not stopped, and can say that it is saving, until one is quick', async () => {
  const writes = createWrites()
  host.isSaved = () => (vi.advanceTimersByTime(400), true)
  expect(await write(writes, 400)).toEqual([true, 'saved'])
  host.isSaved = (id) => id === 'ours'
  expect(await write(writes, 400)).toEqual([undefined, 'saving'])
  expect(await write(writes, 5)).toEqual([undefined, 'saved'])
  expect(await write(writes, 5)).toEqual([true, 'saved'])
})

test('the saving of another command does not count for this one', async () => {
  expect(await write(createWrites(), 400, 'another')).toEqual([false, 'saving'])
})

test('a fault in drawing ahead is logged, and loses no reply', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const fault = new Error('Broken')
  expect(await createWrites().follow('ours', Promise.resolve(SAVED), () => Promise.reject(fault))).toBe(SAVED)
  expect(logged).toHaveBeenCalledWith(fault)
})

test('after a failed write, the next is not drawn beside "Not saved"', async () => {
  const writes = createWrites()
  await writes.follow('lost', Promise.resolve({ ok: false, refusal: { code: 'ledger.full' } }))
  expect(await write(writes, 5)).toEqual([undefined, 'unsaved'])
  expect(await write(writes, 5)).toEqual([true, 'saved'])
})
