import assert from 'node:assert/strict'
import { sevenSeats, sevenSeatsAtShowdown } from '../e2e/support/holdem-bonus.ts'
import { pressesOf } from '../e2e/support/keys.ts'
import { nextRound } from '../e2e/support/table.ts'
import { quantile } from './measure.ts'
import { launch } from './window.ts'

export const STEP_BY_STEP = pressesOf(sevenSeats(), nextRound())
export const AT_SHOWDOWN = pressesOf(sevenSeatsAtShowdown(), nextRound())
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

export async function openPainting(...how) {
  const window = await launch(...how)
  await window.page.evaluate(watchPainting)
  return window
}

async function roundNumber({ page }) {
  const reply = await page.evaluate(() => window.tableside.call({ name: 'table.view' }))
  // The release's bridge gives an object.
  return (typeof reply === 'string' ? JSON.parse(reply) : reply).value.round.number
}

/**
 * Deals rounds in all the windows at once, each key in each in turn, so that a busy moment falls on all alike.
 * The first is the bare page. Gives each one's 95th percentile.
 */
export async function dealInTurn(windows, presses, rounds = ROUNDS) {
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
