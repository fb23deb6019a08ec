import fs from 'node:fs'
import path from 'node:path'
import { ROOT } from '../support/cli.ts'
import { expect, test } from './support/fixtures.ts'
import { bet, board, decide, flushRound, repeatBets, SEVEN, show } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt } from './support/screen.ts'
import { deal, escape, nextRound, openDealers } from './support/table.ts'

const choose = (app, id) =>
  app.evaluate(({ Menu, BrowserWindow }, item) => {
    const [window] = BrowserWindow.getAllWindows()
    Menu.getApplicationMenu().getMenuItemById(item).click(undefined, window, window.webContents)
  }, id)

const menus = (app) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))

/** Native dialogs cannot be driven, so each answers `file`, and message boxes are kept in `said`. */
const answerDialogs = (app, file) =>
  app.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ filePaths: [filePath] })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showMessageBox = async (_, { message, detail }) => (globalThis.said = `${message}: ${detail}`)
  }, file)

const said = (app) => expect.poll(() => app.evaluate(() => globalThis.said ?? ''))

test('the menu follows the language, names the version and switches the deck', async ({ launchDesktop }) => {
  const { app, page } = await launchDesktop()
  expect(await menus(app)).toEqual(expect.arrayContaining(['File', 'Edit', 'View', 'Help']))
  await answerDialogs(app, '')
  await choose(app, 'about')
  const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'))
  await said(app).toContain(`Tableside ${version}`)

  await play(page, bet(1, 25), deal(), decide('bet'), board('Kd'))
  const diamond = page.locator('[data-card=Kd]').first()
  await expect(diamond).toHaveCSS('color', 'rgb(194, 34, 43)')
  await choose(app, 'fourColours')
  await expect(diamond).toHaveCSS('color', 'rgb(20, 87, 196)')

  await button(page, '日本語').click()
  await expect.poll(() => menus(app)).toContain('ファイル')
})

test('another ledger opens in the same window, and a foreign file changes nothing', async ({
  launchDesktop,
  folder,
}) => {
  const { app, page } = await launchDesktop()
  await play(page, flushRound(), nextRound(), repeatBets(), deal())
  await expect(part(page, 'game')).toContainText('Round 2')
  const asked = 'Seat 1: bet or fold?'
  await expect(prompt(page)).toHaveText(asked)

  fs.writeFileSync(path.join(folder, 'notes.sqlite'), 'Not a ledger. '.repeat(500))
  await answerDialogs(app, path.join(folder, 'notes.sqlite'))
  await choose(app, 'open')
  await said(app).toMatch(/cannot be opened.*notes\.sqlite/)

  await answerDialogs(app, path.join(folder, 'evening.sqlite'))
  await choose(app, 'new')
  await expect(part(page, 'game')).toContainText('Round 1')
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].title)).toContain(
    'evening',
  )

  await choose(app, 'home')
  await expect(part(page, 'game')).toContainText('Round 2')
  await expect(prompt(page)).toHaveText(asked)
})

test('a crashed screen reloads into the round, and the log says so', async ({ launchDesktop, readLog }) => {
  const { app, page } = await launchDesktop()
  await play(page, SEVEN.bets, SEVEN.streets, show('Ah'))
  await expect(prompt(page)).toHaveText('Seat 1: card 2 of 2')
  // Playwright gives up on a page that has crashed, so the main process looks instead.
  const after = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((resolve) => webContents.once('did-finish-load', resolve))
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const prompt = document.querySelector('[data-test=prompt]')
      if (prompt) resolve(prompt.textContent)
    }, 50))`)
  })
  expect(after).toBe('Seat 1: card 2 of 2')
  if (process.platform === 'linux') expect(readLog()).toContain('is reloaded')
})

test('the window comes back where it was, at the same zoom', async ({ launchDesktop }) => {
  const bounds = { x: 40, y: 50, width: 1100, height: 680 }
  const first = await launchDesktop()
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), bounds)
  await choose(first.app, 'zoomIn')
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBeLessThan(1050)
  await first.app.close()

  const { app, page } = await launchDesktop()
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(
    bounds,
  )
  expect(await page.evaluate(() => innerWidth)).toBeLessThan(1050)
})

test('the display stays awake from the first round to the close of the shift', async ({ launchDesktop }) => {
  const { app, page } = await launchDesktop()
  const awake = () =>
    app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)))
  expect(await awake()).toBe(false)
  await play(page, flushRound(), nextRound())
  await expect(part(page, 'game')).toContainText('Round 2')
  expect(await awake()).toBe(true)
  await link(page, 'Pit').click()
  await button(page, 'Close uncounted').click()
  await button(page, 'Close the shift').click()
  await expect.poll(awake).toBe(false)
})

test('no request leaves the machine, even with a misspelt name typed', async ({ launchDesktop, folder }) => {
  const log = path.join(folder, 'net-log.json')
  const { app, page } = await launchDesktop([`--log-net-log=${log}`])
  await play(page, openDealers())
  await page.getByRole('dialog').getByRole('textbox').pressSequentially('Mikkka mispeled ')
  await play(page, escape())
  for (const screen of ['History', 'Verify', 'Training', 'Pit']) await link(page, screen).click()
  await app.close()
  const { events } = JSON.parse(fs.readFileSync(log, 'utf8'))
  expect(events.map(({ params }) => params?.url ?? params?.host).filter(Boolean)).toEqual([])
})

test('--ledger names the ledger, with or without an equals sign', async ({ launchDesktop, folder }) => {
  const [one, other] = ['one.sqlite', 'other.sqlite'].map((name) => path.join(folder, name))
  for (const flags of [['--ledger', one], [`--ledger=${other}`]])
    await (await launchDesktop(flags)).app.close()
  expect([one, other].map(fs.existsSync)).toEqual([true, true])
})
