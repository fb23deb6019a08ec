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
/** The apps are opened in turn this often, so that a busy moment falls on all alike. */
const TURNS = 3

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

async function timeKeys(page, presses) {
  const samples = []
  for (const key of presses) {
    await page.keyboard.press(key)
    samples.push(await page.evaluate(() => window.painted))
    await page.waitForTimeout(40)
  }
  return samples
}

/** Opens a window and deals one round to warm it. `deal` then times another, and checks that it was dealt. */
async function inWindow(target, ledger, work) {
  const { app, page } = await launch(target, ledger)
  await page.evaluate(watchPainting)
  const number = async () => Number(/Round (\d+)/.exec(await page.locator('header').innerText())[1])
  async function deal(presses) {
    if (target === BARE) return timeKeys(page, presses)
    const before = await number()
    const samples = await timeKeys(page, presses)
    assert.equal(await number(), before + 1, 'The round was not dealt')
    return samples
  }
  await deal(STEP_BY_STEP)
  await work(deal, page)
  await app.close()
}

async function duringAudit(page, work) {
  await page.evaluate(
    () =>
      void window.tableside.call({ name: 'ledger.audit', id: 'bench' }).then(() => (window.audited = true)),
  )
  await work()
  assert.equal(await page.evaluate(() => window.audited), undefined, 'The audit ended before the keys did')
}

export async function keys() {
  if (!hasDesktop()) return
  const samples = { bare: [], release: [], steps: [], showdown: [], audit: [] }
  const keep = async (name, timed) => samples[name].push(...(await timed))
  for (let turn = 0; turn < TURNS; turn++) {
    await inWindow(BARE, '', (deal) => keep('bare', deal(STEP_BY_STEP)))
    if (RELEASE)
      await inWindow(RELEASE, path.join(WORK, 'release.sqlite'), (deal) =>
        keep('release', deal(STEP_BY_STEP)),
      )
    await inWindow(ROOT, demoLedger(LARGE), async (deal, page) => {
      await keep('steps', deal(STEP_BY_STEP))
      await chooseWay(page, 'seat-by-seat')
      await keep('showdown', deal(AT_SHOWDOWN))
      // Back to the table as it was, for the next turn and the other benchmarks.
      await chooseWay(page, 'bonuses-first')
      await chooseWay(page, 'step-by-step')
      await duringAudit(page, () => keep('audit', deal(STEP_BY_STEP)))
    })
  }

  const slow = (name) => quantile(samples[name], 0.95)
  const inAFrame = (what, name) => report(what, slow(name), slow('bare'), 'ms', { within: FRAME_MS })
  inAFrame('Key to paint, 95th percentile, against a page that echoes it', 'steps')
  inAFrame('The same keyed at the showdown', 'showdown')
  inAFrame('The same while an audit runs', 'audit')
  if (!RELEASE) return
  const over = (name) => slow(name) - slow('bare')
  report('Its time over that page, against the release', over('steps'), over('release'), 'ms', {
    atMost: 0.67,
  })
}
