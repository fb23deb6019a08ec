import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { KEYBOARD } from '#renderer/games/holdem-bonus/keying/keys.ts'
import { roundAfter } from '#renderer/games/holdem-bonus/keying/state/round.ts'
import { rehearse } from '#renderer/ui/desk/rehearse.ts'
import { EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { keysOf } from './support/desk.ts'
import { holdemTable } from './support/holdem.ts'

const SLIPS = [...'abcdefhjkmqrstx0123456789.⏎␣⌫⎋⌦←→↑↓']

const sceneOf = (table) => ({
  state: table.state(),
  round: table.round(),
  notice: table.desk.queue.notice.value,
})
const worded = ({ notice, ...scene }) => ({ ...scene, tone: notice?.tone, said: notice?.text() })

function rehearsed(table, key) {
  const scene = sceneOf(table)
  const move = KEYBOARD.read(scene.state, scene.round, key)
  return move && rehearse(KEYBOARD, roundAfter, scene, move)
}

test.each([
  { way: 'step-by-step', order: 'bonuses-first' },
  { way: 'step-by-step', order: 'seat-by-seat' },
  { way: 'at-showdown', order: 'seat-by-seat' },
  { way: 'at-showdown', order: 'bonuses-first' },
])('a key ends where its rehearsal did, slips too: $way, $order', async ({ way, order }) => {
  const random = new Random(7)
  const settings = { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.yen, settling: { order, from: 1 } }
  const count = { entered: 0, foreseen: 0, withWords: 0 }
  for (const index of EVENING.keys()) {
    const table = holdemTable([], settings, way)
    const { desk } = table
    desk.previous = EVENING[index - 1] ? feltOfWritten(EVENING[index - 1]) : null
    const marks = [...eveningKeys(index, { way, order, pad: false }).join('')]
    for (let slips = index % 4; slips > 0; slips--)
      marks.splice(random.below(marks.length), 0, random.pick(SLIPS))

    for (const key of keysOf(marks.join(''))) {
      desk.queue.notice.value = null
      const [expected, steps] = [rehearsed(table, key), desk.steps.length]
      const refused = await table.keying
        .read(key)?.()
        .catch((error) => error)
      if (desk.steps.length > steps) count.entered++
      // The limits are the service's to judge.
      if (!expected || refused?.remedy?.label === 'access.override') continue
      count.foreseen++
      expect(worded(sceneOf(table)), `${key.name} in ${marks.join('')}`).toEqual(worded(expected))
      if (expected.notice) count.withWords++
      expect([refused, desk.steps.length]).toEqual([undefined, steps + 1])
    }
  }
  expect(count.foreseen / count.entered).toBeGreaterThan(0.9)
  if (way === 'step-by-step') expect(count.withWords).toBeGreaterThan(0)
})

test.each([
  ['a card that is already out', '1 25⏎⏎ b Kd K', 'd'],
  ['half a card', '1 25⏎⏎ b', 'K'],
])('%s is not drawn ahead', async (_, before, last) => {
  const table = holdemTable()
  await table.press(before)
  const [key] = keysOf(last)
  expect(table.keying.read(key)).toBeDefined()
  expect(rehearsed(table, key)).toBeUndefined()
})
