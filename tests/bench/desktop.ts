import assert from 'node:assert/strict'
import path from 'node:path'
import { _electron } from '@playwright/test'
import { findElectron } from '../../cli/setup/electron.mjs'
import { flushRound, sevenSeats } from '../e2e/support/holdem-bonus.ts'
import { pressesOf } from '../e2e/support/keys.ts'
import { nextRound } from '../e2e/support/table.ts'
import { ROOT } from '../support/cli.ts'
import { demoLedger, FRAME_MS, LARGE, quantile, report, WORK } from './measure.ts'

const BARE = path.join(import.meta.dirname, 'bare-window.mjs')
const EMPTY = path.join(WORK, 'empty.sqlite')

async function launch(target, ledger = '') {
  const start = performance.now()
  const app = await _electron.launch({
    args: [target, '--lang=en-US'],
    env: { ...process.env, TABLESIDE_LEDGER: ledger },
  })
  const page = await app.firstWindow()
  await page.waitForFunction(() => document.querySelector('[data-test=prompt]'))
  return { app, page, ms: performance.now() - start }
}

/** From each key event to the end of the frame that shows its effect, saved. */
async function keyToPaint(page, presses) {
  await page.evaluate(() => {
    addEventListener(
      'keydown',
      ({ timeStamp }) => {
        window.painted = new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            if (document.querySelector('[aria-busy=true]')) return
            observer.disconnect()
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
          })
          observer.observe(document.body, {
            subtree: true,
            childList: true,
            characterData: true,
            attributes: true,
          })
        })
      },
      { capture: true },
    )
  })
  const samples = []
  for (const key of presses) {
    await page.keyboard.press(key)
    samples.push(await page.evaluate(() => window.painted))
    await page.waitForTimeout(40)
  }
  return quantile(samples, 0.95)
}

async function keys() {
  const round = pressesOf(sevenSeats(), nextRound())
  const bare = await launch(BARE)
  const baseline = await keyToPaint(bare.page, round)
  await bare.app.close()

  const { app, page } = await launch(ROOT, demoLedger(LARGE))
  const number = async () => Number(/Round (\d+)/.exec(await page.locator('[data-test=game]').innerText())[1])
  const first = await number()
  await keyToPaint(page, round)
  const target = { within: FRAME_MS }
  report(
    'Key to paint, 95th percentile, against a page that echoes it',
    await keyToPaint(page, round),
    baseline,
    'ms',
    target,
  )
  await page.evaluate(
    () =>
      void window.tableside
        .call({ name: 'ledger.audit', id: 'bench' })
        .then((reply) => (window.audited = reply)),
  )
  report('The same while an audit runs', await keyToPaint(page, round), baseline, 'ms', target)
  assert.equal(await page.evaluate(() => window.audited), undefined, 'The audit ended before the keys did')
  assert.equal(await number(), first + 3, 'Not every round was dealt')
  await app.close()
}

async function launches() {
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

export async function desktop() {
  if (!hasDesktop()) return
  await keys()
  await launches()
}

function hasDesktop() {
  const electron = findElectron()
  if ('missing' in electron) console.error(`The desktop benchmarks were skipped: ${electron.missing}.`)
  return !('missing' in electron)
}
