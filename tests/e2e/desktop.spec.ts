import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { ROOT } from '../support/cli.ts'
import { expect, test } from './support/fixtures.ts'
import { decide, repeatBets, SEVEN, show } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { part, prompt, seat } from './support/screen.ts'
import { deal, nextRound } from './support/table.ts'

test('a seven-seat round is right on screen and in the ledger', async ({ launchDesktop, sql }) => {
  const { page } = await launchDesktop()
  await play(
    page,
    SEVEN.bets,
    deal(),
    decide('fold fold fold fold fold fold fold'),
    show('Ah Qh', '3s 3d', '4s 4d', 'Ks Qd'),
    nextRound(),
  )

  await play(page, repeatBets(), SEVEN.streets, show(...SEVEN.hands))
  await expect(prompt(page)).toHaveText('Seat 1 Bonus: pay 100')
  await expect(part(page, 'dealer')).toContainText('Dealer: pair of kings')
  await expect(part(page, 'main-bets')).toHaveText([
    'pay 125',
    'pay 30',
    'Folded · 10 taken',
    'take 60',
    'take 150',
    'push',
    'pay 75',
  ])
  await expect(part(page, 'bonus')).toHaveText([
    'Bonus pay 100',
    'Bonus pay 15',
    'Bonus pay 30',
    'Bonus take 5',
  ])
  await expect(seat(page, 2).locator('[data-bet=ante]')).toHaveText('Ante 10 push')
  await play(page, nextRound())

  await expect(prompt(page)).toHaveText('Place your bets')
  expect(sql('SELECT seat, net FROM seats WHERE round_id = 2')).toEqual(SEVEN.nets)
  expect(sql('SELECT bet, stake, result, net FROM bets WHERE round_id = 2 AND seat = 7')).toEqual([
    ['ante', 2500, 'push', 0],
    ['bonus', 500, 'lose', -500],
    ['flop', 5000, 'win', 5000],
    ['turn', 2500, 'win', 2500],
  ])
})

test('a killed app reopens at the same step, and the round is finished', async ({ launchDesktop, sql }) => {
  const first = await launchDesktop()
  await play(first.page, SEVEN.bets, SEVEN.streets, show('Ah'))
  await expect(prompt(first.page)).toHaveText('Seat 1: card 2 of 2')
  const killed = once(first.app.process(), 'exit')
  first.app.process().kill('SIGKILL')
  await killed

  const { page } = await launchDesktop()
  await expect(prompt(page)).toHaveText('Seat 1: card 2 of 2')
  await play(page, show('Qh', ...SEVEN.hands.slice(1)), nextRound())
  await expect(prompt(page)).toHaveText('Place your bets')
  expect(sql('SELECT seat, net FROM seats')).toEqual(SEVEN.nets)
})

test('a job runs on a thread of the app, which still quits when asked', async ({ launchDesktop }) => {
  const { app, page } = await launchDesktop()
  const reply = await page.evaluate(() => window.tableside.call({ name: 'ledger.audit', input: null }))
  expect(JSON.parse(reply)).toMatchObject({ ok: true, value: { ok: true, rounds: 0 } })
  const ended = once(app.process(), 'exit')
  await app.close()
  expect(await ended).toEqual([0, null])
})

test('the window is sandboxed, and goes nowhere else', async ({ launchDesktop }) => {
  const { app, page } = await launchDesktop()
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })

  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    webContents.once('will-navigate', (event) => (globalThis.stopped = event.defaultPrevented))
  })
  const seen = await page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    const refusal = JSON.parse(await window.tableside.call({ name: 'table.enter', input: 7 })).refusal.code
    const opened = window.open('about:blank')
    location.href = 'tableside://console/icon.svg'
    return { ran: window.ran, node: typeof require, opened, refusal }
  })
  expect(seen).toEqual({ ran: undefined, node: 'undefined', opened: null, refusal: 'bad-request' })
  await expect.poll(() => app.evaluate(() => globalThis.stopped)).toBe(true)
  expect(await page.evaluate(() => location.pathname)).toBe('/')
})

test('a message from another window is refused', async ({ launchDesktop, sql }) => {
  const { app } = await launchDesktop()
  const outcome = await app.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('about:blank')
    return other.webContents.executeJavaScript(
      `tableside.post({ name: 'table.enter', id: 'other', revision: 0, input: [{ type: 'ante', seat: 1, amount: 2500 }] })
      tableside.call({ name: 'table.view' }).then(() => 'answered', String)`,
    )
  }, `${ROOT}/out/preload/preload.cjs`)
  expect(outcome).toContain('not from the console')
  expect(sql('SELECT * FROM entries')).toEqual([])
})

test('a second launch brings the first window forward, and ends', async ({ launchDesktop }) => {
  const { app, env } = await launchDesktop()
  const isVisible = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  const second = spawn(await app.evaluate(() => process.execPath), [ROOT, '--no-sandbox'], {
    env,
    stdio: 'ignore',
  })
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect.poll(isVisible).toBe(true)
})
