import Database from 'better-sqlite3'
import { CHANNELS } from '../../electron/channels.ts'
import { expect, test as base } from './support/fixtures.ts'
import { bet, board, decide, flushRound, repeatBets } from './support/holdem-bonus.ts'
import { keys, play } from './support/keys.ts'
import { part, prompt } from './support/screen.ts'
import { amount, deal, escape, nextRound, pickSeat } from './support/table.ts'

const test = base.extend({
  /** The desktop's page, with its stopwatch held: after a slow write, as on a busy machine, it would not draw ahead. */
  table: async ({ launchDesktop }, use) => {
    const { page } = await launchDesktop()
    await page.evaluate(() => void (performance.now = () => 0))
    await use(page)
  },
})

/** Gives a function that says whether the page has ever held a match, and whether a frame has. */
async function watchFor(page, selector) {
  const seen = await page.evaluateHandle((wanted) => {
    const so = { built: false, painted: false }
    const isThere = () => document.querySelector(wanted) !== null
    const everything = { subtree: true, childList: true, attributes: true }
    new MutationObserver(() => (so.built ||= isThere())).observe(document.body, everything)
    const eachFrame = () => ((so.painted ||= isThere()), requestAnimationFrame(eachFrame))
    eachFrame()
    return so
  }, selector)
  return async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame))
    return seen.jsonValue()
  }
}

const BUILT_ONLY = { built: true, painted: false }

test('a card that the ledger could not save is in no frame, and is there once it can', async ({
  table: page,
  ledger,
  sql,
}) => {
  await play(page, bet(1, 25), deal(), decide('bet'))
  await expect(prompt(page)).toHaveText('Flop: card 1 of 3')
  const entries = () => sql('SELECT count(*) FROM entries')[0][0]
  const [before, sofar] = [entries(), await watchFor(page, '[data-card=Kd]')]

  const other = new Database(ledger)
  other.exec('BEGIN IMMEDIATE')
  await play(page, board('Kd'))
  await expect(part(page, 'save-state')).toContainText('Not saved')
  other.close()
  expect(await sofar()).toEqual(BUILT_ONLY)
  await expect(prompt(page)).toHaveText('Flop: card 1 of 3')
  expect(entries()).toBe(before)

  await play(page, escape(), board('Kd'))
  await expect(prompt(page)).toHaveText('Flop: card 2 of 3')
  await expect(part(page, 'save-state')).toHaveText('✓ Saved')
  expect([(await sofar()).painted, entries()]).toEqual([true, before + 1])
})

test('a stake that the table refuses is in no frame', async ({ table: page, readLog }) => {
  const sofar = await watchFor(page, '[data-holds=chips]')
  await play(page, pickSeat(1), amount(5000))
  await expect(page.getByRole('alert')).toContainText('1,000')
  expect(await sofar()).toEqual(BUILT_ONLY)
  if (process.platform === 'linux') expect(readLog()).not.toContain('On the screen')
})

test('no frame has a new entry beside an old refusal, or the ghost of a seat that was sat out', async ({
  table: page,
}) => {
  await play(page, flushRound(), nextRound(), repeatBets())
  await expect(page.locator('[data-holds=chips]')).toHaveCount(2)
  const ghost = await watchFor(page, '[data-holds=ghost]')
  await play(page, pickSeat(1), keys('x'))
  await expect(page.locator('[data-holds=chips]')).toHaveCount(1)
  expect((await ghost()).painted).toBe(false)

  await play(page, deal(), keys('q'))
  await expect(page.getByRole('alert')).toBeVisible()
  const both = await watchFor(page, '.frame:has([role=alert]) [data-bet=flop][data-holds=chips]')
  await page.locator('[data-does=B]').click()
  await expect(prompt(page)).toHaveText('Flop: card 1 of 3')
  expect((await both()).painted).toBe(false)
})

test('a page that has heard of a save does not stop to ask, after a reload too', async ({
  launchDesktop,
}) => {
  const { app, page } = await launchDesktop()
  const asked = await app.evaluateHandle(({ ipcMain }, channel) => {
    const so = { times: 0 }
    ipcMain.on(channel, () => so.times++)
    return so
  }, CHANNELS.lastSaved)
  let stake = 10

  /** How often the page asked, for one entry that it drew ahead. */
  async function asksForEntry() {
    await asked.evaluate((so) => (so.times = 0))
    await page.evaluate(() => (window.drewAhead = false))
    await play(page, bet(1, (stake += 5)))
    await expect(page.locator('[data-holds=chips]')).toContainText(String(stake))
    expect(await page.evaluate(() => window.drewAhead)).toBe(true)
    return asked.evaluate(({ times }) => times)
  }

  for (let load = 0; load < 2; load++) {
    await prompt(page).waitFor()
    await page.evaluate(() => {
      performance.now = () => 0
      // A layout so slow that the save is over first.
      document.body.getBoundingClientRect = () => {
        for (const end = Date.now() + 200; Date.now() < end;);
        window.drewAhead = true
      }
    })
    // The first entry starts the worker.
    await expect.poll(asksForEntry).toBe(0)
    await page.reload()
  }
})

test('a reply that is collected after a change of ledger does not bring the old table back', async ({
  table: page,
}) => {
  const showSample = (input) =>
    page.evaluate((input) => window.tableside.call({ name: 'ledger.show-sample', input }), input)
  const sample = page.getByText('This is the sample ledger')
  await showSample(true)
  await expect(sample).toBeVisible()
  const held = await page.evaluateHandle(() => {
    const frame = Promise.withResolvers()
    scheduler.postTask = (work) => (frame.collected = frame.promise.then(work))
    return frame
  })
  await play(page, bet(1, 25))
  await expect(page.locator('[data-holds=chips]')).toHaveCount(1)

  await showSample(false)
  await expect(sample).toBeHidden()
  const reply = await held.evaluate((frame) => (frame.resolve(), frame.collected))
  expect(reply.ok).toBe(true)
  await page.evaluate(() => new Promise(requestAnimationFrame))
  await expect(sample).toBeHidden()
  await expect(page.locator('[data-holds=chips]')).toHaveCount(0)
})
