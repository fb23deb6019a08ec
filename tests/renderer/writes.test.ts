import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { host } from '#renderer/ui/service/host.ts'
import { createWrites } from '#renderer/ui/service/writes.ts'

vi.mock('#renderer/ui/service/host.ts', () => ({ host: {} }))

const COMMAND = { name: 'table.enter', id: 'ours' }
const SAVED = { ok: true, value: null }
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, SAVED))

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('scheduler', { postTask: async (work) => work() })
})
afterEach(() => vi.useRealTimers())

function replyWith(reply, isSaved = () => true) {
  host.call = reply
  host.post = () => ({ isSaved, collect: reply })
}

/** Whether the write was drawn ahead, and what the header said just before its reply. */
async function write(writes, ms, isSaved?) {
  let stands
  replyWith(() => after(ms), isSaved)
  const writing = writes.write(COMMAND, async (ask) => (stands = ask()))
  await vi.advanceTimersByTimeAsync(ms - 1)
  const said = writes.saveState.value
  await vi.advanceTimersByTimeAsync(1)
  expect(await writing).toBe(SAVED)
  return [stands, said]
}

test('after a slow write the page is not stopped, and can say that it is saving, until one is quick', async () => {
  const writes = createWrites()
  expect(await write(writes, 400, () => (vi.advanceTimersByTime(400), true))).toEqual([true, 'saved'])
  expect(await write(writes, 400)).toEqual([undefined, 'saving'])
  expect(await write(writes, 5)).toEqual([undefined, 'saved'])
  expect(await write(writes, 5)).toEqual([true, 'saved'])
})

test('a write that is not known to be saved is waited for in the plain way', async () => {
  expect(await write(createWrites(), 400, () => false)).toEqual([false, 'saving'])
})

test('the reply to what was drawn ahead is asked for only after the frame', async () => {
  const frame = Promise.withResolvers()
  const postTask = (work, { priority }) => (priority === 'background' ? frame.promise.then(work) : work())
  vi.stubGlobal('scheduler', { postTask })
  const collect = vi.fn(async () => SAVED)
  replyWith(collect)
  const writing = createWrites().write(COMMAND, async (isSaved) => isSaved())
  await vi.runAllTimersAsync()
  expect(collect).not.toHaveBeenCalled()
  frame.resolve()
  expect(await writing).toBe(SAVED)
  expect(collect).toHaveBeenCalledOnce()
})

test('a fault in drawing ahead is logged, and loses no reply', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const fault = new Error('Broken')
  replyWith(async () => SAVED)
  expect(await createWrites().write(COMMAND, () => Promise.reject(fault))).toBe(SAVED)
  expect(logged).toHaveBeenCalledWith(fault)
})

test('after a failed write, the next is not drawn beside "Not saved"', async () => {
  const writes = createWrites()
  replyWith(async () => ({ ok: false, refusal: { code: 'ledger.full' } }))
  await writes.write(COMMAND)
  expect(await write(writes, 5)).toEqual([undefined, 'unsaved'])
  expect(await write(writes, 5)).toEqual([true, 'saved'])
})
