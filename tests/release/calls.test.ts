import { expect, onTestFinished, test } from 'vitest'
import { startServer } from '#web/loopback/server.ts'
import { Service } from '#service/service.ts'
import { jsonLines } from '../support/cli.ts'
import { copyOfReleased, releasedText } from '../support/release.ts'

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/

/** These keep their type, but their value depends on the machine, on chance or on the ledger's version. */
const VARIES = ['path', 'bytes', 'head', 'chainHead', 'records']

/** Indian Poker's opening gives the same stacks through other facts. `round.detail` shows the result. */
const isOpening = (path, value) => /carried\.indian-poker\.\w+$/.test(path) || value?.[0]?.type === 'opening'

/** A corrected result: on these lines, release 1 ended a shift's chart with a change of dealer, as if it were a round. */
const CHARTED_A_CHANGE_OF_DEALER = [20, 52]

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)

/** Where `now` lacks a field or a figure that `was` had. It may have more fields. */
function losses(was, now, path, tickets) {
  if (typeOf(was) !== typeOf(now)) return [`${path}: ${typeOf(was)} became ${typeOf(now)}`]
  if (VARIES.includes(path.split('.').at(-1)) || isOpening(path, was)) return []
  if (typeof was === 'string' && UUID.test(was)) return (tickets.set(was, now), [])
  if (typeof was !== 'object' || was === null) return was === now ? [] : [`${path}: ${was} became ${now}`]
  if (Array.isArray(was) && was.length !== now.length)
    return [`${path}: ${was.length} items became ${now.length}`]
  return Object.keys(was).flatMap((key) => losses(was[key], now[key], `${path}.${key}`, tickets))
}

test('each call of release 1 is still accepted, and its reply keeps its fields and its figures', async () => {
  const calls = jsonLines(releasedText('calls.jsonl'))
  expect(new Set(calls.map(({ request }) => request.name)).size).toBe(66)

  let now = calls[0].at
  const service = new Service(copyOfReleased(), { clock: () => now, choresAfterMs: 2 ** 30 })
  const server = await startServer(service, '', 0)
  onTestFinished(() => (server.close(), service.close()))

  const tickets = new Map()
  const lost = []
  for (const [index, { at, request, reply }] of calls.entries()) {
    now = at
    const body = JSON.stringify(request, (_, value) => tickets.get(value) ?? value)
    const answer = await (await fetch(`${server.address}call`, { method: 'POST', body })).json()
    expect(answer.refusal, request.name).toBeUndefined()
    if (CHARTED_A_CHANGE_OF_DEALER.includes(index + 1)) reply.value.running.pop()
    lost.push(...losses(reply, answer, `line ${index + 1}, ${request.name}`, tickets))
  }
  expect(lost).toEqual([])
})
