import assert from 'node:assert/strict'
import path from 'node:path'
import { chooseWay, sevenSeats, sevenSeatsAtShowdown } from '../e2e/support/holdem-bonus.ts'
import { pressesOf } from '../e2e/support/keys.ts'
import { nextRound } from '../e2e/support/table.ts'
import { ROOT } from '../support/cli.ts'
import { demoLedger, FRAME_MS, LARGE, quantile, RELEASE, report, WORK } from './measure.ts'
import { BARE, hasDesktop, launch } from './window.ts'

const STEP_BY_STEP = pressesOf(sevenSeats(), nextRound())
const AT_SHOWDOWN = pressesOf(sevenSeatsAtShowdown(), nextRound())
const ROUNDS = 3

/** In the page: from each key event to the end of the frame that shows its effect, saved. */
function watchPainting() {
  const everything = { subtree: true, childList: true, characterData: true, attributes: true }
  const paintOf = ({ timeStamp }) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector('[aria-busy=true]')) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
      })
      observer.observe(document.body, everything)
    })
  addEventListener('keydown', (event) => (window.painted = paintOf(event)), { capture: true })
}

async function open(target, ledger) {
  const window = await launch(target, ledger)
  await window.page.evaluate(watchPainting)
  return window
}

async function roundNumber({ page }) {
  return Number(/Round (\d+)/.exec(await page.locator('header').innerText())[1])
}

/**
 * Deals rounds in all the windows at once, each key in each in turn, so that a busy moment falls on all alike.
 * The first is the bare page. Gives each one's 95th percentile.
 */
async function deal(windows, presses, rounds = ROUNDS) {
  const consoles = windows.slice(1)
  const before = await Promise.all(consoles.map(roundNumber))
  const samples = windows.map(() => [])
  for (const key of Array(rounds).fill(presses).flat()) {
    for (const [index, { page }] of windows.entries()) {
      await page.keyboard.press(key)
      samples[index].push(await page.evaluate(() => window.painted))
      await page.waitForTimeout(40)
    }
  }
  const dealt = before.map((number) => number + rounds)
  assert.deepEqual(await Promise.all(consoles.map(roundNumber)), dealt, 'Not every round was dealt')
  return samples.map((each) => quantile(each, 0.95))
}

export async function keys() {
  if (!hasDesktop()) return
  const both = [await open(BARE), await open(ROOT, demoLedger(LARGE))]
  const all = RELEASE ? [...both, await open(RELEASE, path.join(WORK, 'release.sqlite'))] : both
  const { page } = both[1]
  const inAFrame = (what, [bare, ours]) => report(what, ours, bare, 'ms', { within: FRAME_MS })

  await deal(all, STEP_BY_STEP, 1)
  const [bare, ours, release] = await deal(all, STEP_BY_STEP)
  inAFrame('Key to paint, 95th percentile, against a page that echoes it', [bare, ours])
  if (RELEASE)
    report('Its time over that page, against the release', ours - bare, release - bare, 'ms', {
      atMost: 0.67,
    })

  await chooseWay(page, 'seat-by-seat')
  inAFrame('Key to paint at the showdown, seat by seat', await deal(both, AT_SHOWDOWN))
  // Back to the table as it was, for the other benchmarks too.
  await chooseWay(page, 'bonuses-first')
  await chooseWay(page, 'step-by-step')

  await page.evaluate(
    () =>
      void window.tableside.call({ name: 'ledger.audit', id: 'bench' }).then(() => (window.audited = true)),
  )
  inAFrame('Key to paint while an audit runs', await deal(both, STEP_BY_STEP, 2))
  assert.equal(await page.evaluate(() => window.audited), undefined, 'The audit ended before the keys did')
  for (const { app } of all) await app.close()
}
