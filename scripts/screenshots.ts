// Makes the pictures in docs/images from the real app, on a ledger from `demo`.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { Random } from '#core/base/random.ts'
import { gameOf } from '#core/games/games.ts'
import { SEATS } from '#core/round/seat.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { ensureBrowser } from '../cli/setup/browser.mjs'
import { ROOT } from '../cli/setup/run.mjs'
import { homeIn } from './private-home.ts'
import { servedBy } from './served.ts'

const TABLES = 6
const BIN = path.join(ROOT, 'cli/setup/bin.mjs')

/** Seven seats keyed at the showdown, as far as paying seat 4's straight. */
const ROUND = [
  '125 5⏎220⏎310⏎410 5⏎550 10⏎615 5⏎725⏎⏎',
  'kh9h8c7h2d' + 'kcjd',
  'bahqh' + 'c5s2c' + 'f' + 'rjstc',
].join('')

async function shoot(page: Page, name: string, route?: string): Promise<void> {
  if (route) await page.evaluate((hash) => (location.hash = hash), route)
  await page.waitForTimeout(2500)
  await page.screenshot({ path: path.join(ROOT, 'docs/images', `${name}.png`) })
}

/** Makes a call as a screen does. */
async function call(address: string, request: object): Promise<{ revision: number }> {
  const body = JSON.stringify({ id: crypto.randomUUID(), ...request })
  const response = await fetch(`${address}call`, { method: 'POST', body })
  const reply = (await response.json()) as { ok: boolean; value: { revision: number } }
  if (!reply.ok) throw new Error(`${body} was refused: ${JSON.stringify(reply)}`)
  return reply.value
}

/** Leaves each table at another step of a round. */
async function fillTheFloor(address: string): Promise<void> {
  const game = gameOf('holdem-bonus')
  for (let table = 1; table <= TABLES; table++) {
    const felt = game.blankFelt(DEFAULT_SETTINGS.rules[game.id])
    const steps = game.simulate(
      felt,
      SEATS.slice(table % 3),
      { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.dollar },
      new Random(table),
    )
    for (const input of steps.slice(0, Math.ceil((steps.length * table) / TABLES))) {
      const { revision } = await call(address, { name: 'table.view', table })
      await call(address, { name: 'table.enter', table, revision, input })
    }
  }
  await call(address, { name: 'floor.call', table: 3, input: true })
}

const work = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-screenshots-'))
const ledger = ['--ledger', path.join(work, 'ledger.sqlite')]
const env = { ...process.env, ...homeIn(work) }
execFileSync(process.execPath, [BIN, 'demo', '--rounds', '250', ...ledger], { env, stdio: 'inherit' })
const browser = await chromium.launch({ executablePath: await ensureBrowser() })
try {
  await servedBy([BIN, 'serve', ...ledger], env, async (address) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-US' })
    await page.goto(address)
    await page.getByText('Place your bets').waitFor()
    await page.keyboard.press('l')
    await page.getByRole('button', { name: 'settling seat by seat' }).click()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await page.mouse.move(0, 0)
    for (const key of ROUND) await page.keyboard.press(key === '⏎' ? 'Enter' : key, { delay: 60 })
    await page.getByRole('heading', { name: /Seat 4.*pay/i }).waitFor()
    await shoot(page, 'table')
    await page.getByRole('button', { name: '日本語' }).click()
    await page.mouse.move(0, 0)
    await shoot(page, 'table.ja')
    await page.getByRole('button', { name: 'English' }).click()
    await page.mouse.move(0, 0)

    await shoot(page, 'history', '/history?game=holdem-bonus')
    await shoot(page, 'report', '/pit/reports/2')
    await page.evaluate(() => (location.hash = '/training/class'))
    await page.getByRole('link', { name: 'Report cards' }).click()
    await page.setViewportSize({ width: 1366, height: 1100 })
    await page
      .getByRole('article')
      .first()
      .screenshot({ path: path.join(ROOT, 'docs/images/card.png') })
    await page.setViewportSize({ width: 1366, height: 768 })
    await page.evaluate(() => (location.hash = '/training/practice'))
    await page.getByLabel('Players').selectOption('6')
    await page.getByLabel('Seed').fill('3')
    await page.getByRole('button', { name: 'Start dealing' }).click()
    await page.getByText('Your move').waitFor()
    await page.keyboard.type('nd', { delay: 300 })
    await page.mouse.move(0, 0)
    await shoot(page, 'practice')
    await page.evaluate(() => (location.hash = '/training/drills'))
    await page.getByRole('button', { name: 'Settle a seat' }).click()
    await page.mouse.move(0, 0)
    await shoot(page, 'drill')
  })
  const school = ['--ledger', path.join(work, 'school.sqlite')]
  execFileSync(process.execPath, [BIN, 'demo', '--rounds', '60', '--tables', String(TABLES), ...school], {
    env,
  })
  await servedBy([BIN, 'serve', ...school], env, async (address) => {
    await fillTheFloor(address)
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en-US' })
    await page.goto(address)
    await shoot(page, 'floor', '/pit/floor')
  })
} finally {
  await browser.close()
  await fs.promises.rm(work, { recursive: true, force: true })
}
