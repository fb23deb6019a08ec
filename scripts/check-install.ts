// Installs Tableside outside the checkout, from a tarball and from the last commit, and uses each install.
import assert from 'node:assert/strict'
import { execFileSync, execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { ensureBrowser } from '../cli/setup/browser.mjs'
import { findElectron } from '../cli/setup/electron.mjs'
import { ROOT } from '../cli/setup/run.mjs'
import { homeIn } from './private-home.ts'
import { servedBy } from './served.ts'

const ROUND = {
  game: 'holdem-bonus',
  board: 'Kh 8h 3h 9s 2d',
  dealer: 'Ks Qd',
  seats: [{ seat: 1, ante: 25, cards: 'Jh 4h', flop: 'bet', turn: 'bet', river: 'bet' }],
}
const SAME_ROUND_BY_KEYS = ['125', 'Enter', 'Enter', 'bkh8h3hb9sb2dksqdjh4h']

const work = fs.mkdtempSync(path.join(os.tmpdir(), 'tableside-install-'))

// A user's shell has none of the settings of the npm that runs this script or, at first, a display.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(config_(local_prefix|loglevel|allow_scripts)|package|lifecycle).*|DISPLAY|WAYLAND_DISPLAY)$/.test(
        name,
      ),
  ),
)

function npm(words: string, cwd: string): string {
  return execSync(`npm --loglevel=error ${words}`, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  })
}

async function dealInBrowser(address: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: await ensureBrowser() })
  try {
    const page = await browser.newPage({ locale: 'en-US' })
    await page.goto(address)
    await page.getByText('Place your bets').waitFor()
    for (const keys of SAME_ROUND_BY_KEYS)
      await (keys === 'Enter' ? page.keyboard.press(keys, { delay: 700 }) : page.keyboard.type(keys))
    await page.getByRole('heading').filter({ hasText: 'Seat 1: pay 125' }).waitFor()
    await page.keyboard.press('Enter')
    await page.getByText('Round 2').waitFor()
  } finally {
    await browser.close()
  }
}

/** The desktop console logs each ledger that it opens. */
async function openDesktop(args: string[], folder: string): Promise<void> {
  const child = spawn(process.execPath, args, {
    env: { ...env, ...homeIn(folder), DISPLAY: process.env.DISPLAY },
    stdio: 'inherit',
  })
  const closed = once(child, 'close')
  const log = path.join(folder, 'state', 'tableside', 'tableside.log')
  const opened = (): boolean => fs.existsSync(log) && fs.readFileSync(log, 'utf8').includes('Opened')
  for (let waited = 0; !opened() && waited < 120 && child.exitCode === null; waited++) await setTimeout(1000)
  child.kill()
  await closed
  assert(opened(), 'The desktop console did not open')
}

async function check(name: string, source: string): Promise<void> {
  const folder = path.join(work, name)
  fs.mkdirSync(folder)
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n')
  npm(`install --no-audit --no-fund "${source}"`, folder)

  fs.writeFileSync(path.join(folder, 'round.json'), JSON.stringify(ROUND))
  const settled = JSON.parse(npm('exec --no -- tableside settle --json round.json', folder).trim()) as {
    seats: { net: number }[]
  }
  assert.equal(settled.seats[0]?.net, 125)

  fs.copyFileSync(path.join(ROOT, 'tests/fixtures/decks/regular.jpg'), path.join(folder, 'deck.jpg'))
  assert.match(npm('exec --no -- tableside read --json deck.jpg', folder), /"card":"Ah","sure":true/)

  const tableside = [
    path.join(folder, 'node_modules/tableside/cli/setup/bin.mjs'),
    '--ledger',
    path.join(folder, 'ledger.sqlite'),
  ]
  const atHome = { ...env, ...homeIn(folder) }
  // With no display, Linux falls back to the browser console by itself.
  await servedBy(process.platform === 'linux' ? tableside : [...tableside, 'serve'], atHome, dealInBrowser)
  const audit = execFileSync(process.execPath, [...tableside, 'audit', '--json'], {
    env: atHome,
    encoding: 'utf8',
  })
  assert.partialDeepStrictEqual(JSON.parse(audit), { ok: true, rounds: 1 })
  console.log(`Installed from ${name}: settled a round, read a picture, dealt in the browser, and audited.`)
  if (process.platform !== 'linux' || 'missing' in findElectron()) return
  await openDesktop(tableside, folder)
  console.log('The desktop console opens too.')
}

try {
  const tarball = npm(`pack --pack-destination "${work}"`, ROOT).trim().split('\n').at(-1) ?? ''
  await check('tarball', path.join(work, tarball))
  await check('git', `git+${pathToFileURL(ROOT).href}`)
} finally {
  await fs.promises.rm(work, { recursive: true, force: true })
}
