import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { DECK } from '#core/cards/card.ts'
import { allBet, bet } from '../e2e/support/holdem-bonus.ts'
import { keys, play } from '../e2e/support/keys.ts'
import { deal, undo } from '../e2e/support/table.ts'
import { openWebcam, switchCameraOn } from '../e2e/support/webcam.ts'
import { ROOT } from '../support/cli.ts'
import { PLACES } from '../support/overhead.ts'
import { FRAME_MS, quantile, report, WORK } from './measure.ts'
import { dealInTurn, openPainting, STEP_BY_STEP } from './painting.ts'
import { BARE, coresOf, hasDesktop } from './window.ts'

/** From the frame in which the hand has gone to the pair being on the screen, saved. */
async function timesToEnter({ page }, webcam) {
  const seats = [1, 2, 3, 4, 5, 6, 7]
  const times = []
  await play(
    page,
    seats.map((seat) => bet(seat, 10)),
    deal(),
    allBet(),
  )
  for (const [index, holder] of ['dealer', ...seats].entries()) {
    const pair = [DECK[6 * index], DECK[6 * index + 5]]
    await webcam.turn(pair.join(' '), holder)
    const start = performance.now()
    await page.waitForFunction(
      (cards) => cards.every((card) => document.querySelector(`[data-card="${card}"]`)),
      pair,
    )
    times.push(performance.now() - start)
    await setTimeout(1000)
  }
  return times
}

export async function camera() {
  if (!hasDesktop()) return
  const webcam = await openWebcam(path.join(WORK, 'table.y4m'))
  const ours = await openPainting(ROOT, path.join(WORK, 'camera.sqlite'), webcam.flags)
  const off = await coresOf(ours)
  await switchCameraOn(ours.page, PLACES)
  await setTimeout(3000)

  const times = await timesToEnter(ours, webcam)
  report('A pair lying still to entered, the worst of 8', Math.max(...times), 1000, 'ms', { atMost: 1 })
  report('The median', quantile(times, 0.5), 1000, 'ms', { atMost: 1 })
  report('A still table, against the camera off', await coresOf(ours), off, 'cores', { within: 0.1 })

  await webcam.sweep()
  await play(ours.page, Array(17).fill(undo()), keys('⎋'))
  const windows = [await openPainting(BARE), ours, await openPainting(ROOT, path.join(WORK, 'plain.sqlite'))]
  await dealInTurn(windows, STEP_BY_STEP, 1)
  const [bare, on, plain] = await dealInTurn(windows, STEP_BY_STEP)
  report('Key to paint with the camera on, against a page that echoes it', on, bare, 'ms', {
    within: FRAME_MS,
  })
  report('The same against the camera off', on, plain, 'ms', { atMost: 1.2 })
  for (const { app } of windows) await app.close()
}
