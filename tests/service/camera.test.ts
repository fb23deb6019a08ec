import fs from 'node:fs'
import { expect, test } from 'vitest'
import { NO_CAMERA } from '#core/device/camera.ts'
import { forgetOldCrops } from '#service/camera/crops.ts'
import { tableside } from '../support/cli.ts'
import { FLUSH_ROUND } from '../support/holdem.ts'
import { PLACES } from '../support/overhead.ts'
import { openTable } from '../support/table.ts'

const DAY = 86_400_000
const crop = (card, jpeg = '/9j/AAAA') => ({ card, jpeg })

/** The camera reads the board, and the dealer keys the rest. */
async function afterARound() {
  const table = openTable()
  await table.play(FLUSH_ROUND.map((fact) => (fact.holder === 'board' ? { ...fact, by: 'camera' } : fact)))
  await table.run('camera.keep-crops', { round: 1, crops: [crop('Kh'), crop('Jh')] })
  return table
}

async function keepFor(table, cropDays) {
  const { settings } = await table.view()
  await table.unlock()
  await table.run('settings.save', { seen: settings, settings: { ...settings, cropDays } })
}

test('the camera is off at first, and its set-up outlasts a restart', async () => {
  const table = openTable()
  expect(await table.run('camera.setup')).toEqual(NO_CAMERA)
  await table.run('camera.set-up', { on: true })
  await table.run('camera.set-up', { places: PLACES })
  await table.service.close()
  expect(await openTable(table.path).run('camera.setup')).toEqual({ ...NO_CAMERA, on: true, places: PLACES })
})

test('a crop is kept only of a card that the camera entered, and is never replaced', async () => {
  const table = await afterARound()
  await table.run('camera.keep-crops', { round: 1, crops: [crop('Kh', '/9j/BBBB')] })
  expect(await table.run('camera.crops', 1)).toEqual([crop('Kh')])
  expect(await table.refusal('camera.keep-crops', { round: 1, crops: [crop('8h', 'PHN2Zz4=')] })).toBe(
    'bad-request',
  )
})

test('crops go after 14 days, and the audit does not miss them', async () => {
  const table = await afterARound()
  forgetOldCrops(table.service.ledger, table.clock.now + 13 * DAY)
  expect(await table.run('camera.crops', 1)).toHaveLength(1)
  forgetOldCrops(table.service.ledger, table.clock.now + 14 * DAY)
  expect(fs.readdirSync(`${table.path}.crops`)).toEqual([])
  expect(tableside(['audit', '--ledger', table.path]).status).toBe(0)
})

test('at 0 days, those that were kept go at once, and no more are kept', async () => {
  const table = await afterARound()
  await keepFor(table, 0)
  await table.run('camera.keep-crops', { round: 1, crops: [crop('8h')] })
  expect(fs.readdirSync(`${table.path}.crops`)).toEqual([])
})
