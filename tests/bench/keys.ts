import assert from 'node:assert/strict'
import path from 'node:path'
import { chooseWay } from '../e2e/support/holdem-bonus.ts'
import { ROOT } from '../support/cli.ts'
import { demoLedger, FRAME_MS, LARGE, RELEASE, report, WORK } from './measure.ts'
import { AT_SHOWDOWN, dealInTurn, openPainting, STEP_BY_STEP } from './painting.ts'
import { afterChores, BARE, hasDesktop } from './window.ts'

export async function keys() {
  if (!hasDesktop()) return
  const both = [await openPainting(BARE), await openPainting(ROOT, demoLedger(LARGE))]
  const all = RELEASE ? [...both, await openPainting(RELEASE, path.join(WORK, 'release.sqlite'))] : both
  const { page } = both[1]
  const inAFrame = (what, [bare, ours]) => report(what, ours, bare, 'ms', { within: FRAME_MS })

  await afterChores(both[1])
  await dealInTurn(all, STEP_BY_STEP, 1)
  const [bare, ours, release] = await dealInTurn(all, STEP_BY_STEP)
  inAFrame('Key to paint, 95th percentile, against a page that echoes it', [bare, ours])
  if (RELEASE)
    report('Its time over that page, against the release', ours - bare, release - bare, 'ms', {
      atMost: 0.67,
    })

  await chooseWay(page, 'seat-by-seat')
  inAFrame('Key to paint at the showdown, seat by seat', await dealInTurn(both, AT_SHOWDOWN))
  // Back to the table as it was, for the other benchmarks too.
  await chooseWay(page, 'bonuses-first')
  await chooseWay(page, 'step-by-step')

  await page.evaluate(
    () =>
      void window.tableside.call({ name: 'ledger.audit', id: 'bench' }).then(() => (window.audited = true)),
  )
  inAFrame('Key to paint while an audit runs', await dealInTurn(both, STEP_BY_STEP, 2))
  assert.equal(await page.evaluate(() => window.audited), undefined, 'The audit ended before the keys did')
  for (const { app } of all) await app.close()
}
