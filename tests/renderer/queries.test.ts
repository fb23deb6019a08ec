import { onlineManager } from '@tanstack/vue-query'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, reactive, ref } from 'vue'
import { known } from '#core/base/invariant.ts'
import { refused, type Result, unwrap } from '#core/base/refusal.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { type Query, useQuery } from '#renderer/ui/service/query.ts'

/** Calls that wait to be answered, so that each test decides the order of events. */
const calls: { input: unknown; answer: (reply: Result<unknown>) => void }[] = []
const table = reactive({ revision: 1 })
const query = (_: string, input: unknown): Promise<unknown> =>
  new Promise<Result<unknown>>((answer) => calls.push({ input, answer })).then(unwrap)

vi.mock('#renderer/ui/service/store.ts', () => ({ useService: () => ({ table, query }) }))

let screen = effectScope()
const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))
const open = (round: () => number | undefined): Query<unknown> =>
  known(screen.run(() => useQuery('round.detail', round)))

async function answer(reply: Result<unknown>): Promise<void> {
  await settle()
  known(calls.at(-1)).answer(reply)
  await settle()
}

beforeEach(() => {
  calls.length = 0
  screen = effectScope()
  // A table has no internet.
  onlineManager.setOnline(false)
})
afterEach(() => screen.stop())

test('a slow answer is followed by the latest question only', async () => {
  const round = ref(1)
  const { data, current } = open(() => round.value)
  for (const next of [2, 3]) {
    round.value = next
    table.revision++
    await settle()
  }
  await answer({ ok: true, value: 'first' })
  expect([data.value, current.value]).toEqual(['first', false])
  await answer({ ok: true, value: 'third' })
  expect([data.value, current.value]).toEqual(['third', true])
  expect(calls.map(({ input }) => input)).toEqual([1, 3])
})

test.each([
  ['a new revision', () => table.revision++],
  ['a refresh', (shown: Query<unknown>) => shown.refresh()],
])('%s asks again, and the answer stays up meanwhile', async (_, change) => {
  const shown = open(() => 1)
  await answer({ ok: true, value: 'before' })
  change(shown)
  await settle()
  expect([shown.data.value, shown.current.value]).toEqual(['before', true])
  await answer({ ok: true, value: 'after' })
  expect(shown.data.value).toBe('after')
})

test.each([
  ['a refusal', 2],
  ['nothing to ask', undefined],
])('an answer from before %s does not come back', async (_, between) => {
  const round = ref<number | undefined>(1)
  const { data, problem } = open(() => round.value)
  await answer({ ok: true, value: 'first' })
  round.value = between
  await answer(refused('access.needed'))
  expect(problem.value !== '').toBe(between !== undefined)
  round.value = 3
  await settle()
  expect(data.value).toBeUndefined()
  expect(calls.map(({ input }) => input)).toEqual([1, between, 3].filter(Boolean))
})

test('a screen never opens on the answer that another was given', async () => {
  open(() => 1)
  await answer({ ok: true, value: 'first' })
  expect(open(() => 1).data.value).toBeUndefined()
  await settle()
  expect(calls).toHaveLength(2)
})

test('a double tap does the work once, and a refusal shows until the next try', async () => {
  const { run, busy, problem } = known(screen.run(useAction))
  const tap = (): void => void run(() => query('round.flag', 1))
  tap()
  tap()
  await answer(refused('access.declined'))
  expect([calls.length, busy.value, problem.value !== '']).toEqual([1, false, true])
  tap()
  expect([busy.value, problem.value]).toEqual([true, ''])
})
