import path from 'node:path'
import { flushRound } from '../e2e/support/holdem-bonus.ts'
import { pressesOf } from '../e2e/support/keys.ts'
import { nextRound } from '../e2e/support/table.ts'
import { ROOT } from '../support/cli.ts'
import { demoLedger, LARGE, quantile, report, WORK } from './measure.ts'
import { BARE, hasDesktop, launch } from './window.ts'

const EMPTY = path.join(WORK, 'empty.sqlite')

export async function launches() {
  if (!hasDesktop()) return
  const targets = [[ROOT, demoLedger(LARGE)], [ROOT, EMPTY], [BARE]]
  const samples = targets.map(() => [])
  for (let turn = 0; turn < 5; turn++) {
    for (const [index, target] of targets.entries()) {
      const { app, ms } = await launch(...target)
      samples[index].push(ms)
      await app.close()
    }
  }
  const [large, empty, bare] = samples.map((each) => quantile(each, 0.5))
  report(`Launch at ${LARGE} rounds, against an empty ledger`, large, empty, 'ms', { atMost: 1.2 })
  report('The same against an empty Electron window', large, bare, 'ms', { atMost: 2 })
}

export async function heap() {
  if (!hasDesktop()) return
  const { app, page } = await launch(ROOT, path.join(WORK, 'heap.sqlite'))
  const devtools = await page.context().newCDPSession(page)
  const presses = pressesOf(flushRound(), nextRound()).map((key) => ({
    key,
    code: /^\d$/.test(key) ? `Digit${key}` : key,
  }))
  let dealt = 0
  async function heapAfter(rounds) {
    for (; dealt < rounds; dealt++) {
      await page.evaluate(
        (all) =>
          all.forEach((press) =>
            document.body.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true })),
          ),
        presses,
      )
      await page.waitForFunction(
        (next) => document.querySelector('[data-test=game]').textContent.includes(`Round ${next}`),
        dealt + 2,
      )
    }
    await devtools.send('HeapProfiler.collectGarbage')
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6
  }
  const early = await heapAfter(50)
  report('Renderer heap after 1,000 rounds, against 50', await heapAfter(1000), early, 'MB', { atMost: 1.2 })
  await app.close()
}
