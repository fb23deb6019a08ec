import fs from 'node:fs'
import path from 'node:path'
import { jsonLines, startServing } from '../support/cli.ts'
import { flipBit } from '../support/spoil.ts'
import { expect, test } from './support/fixtures.ts'
import { bet, flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, sign } from './support/screen.ts'
import { nextRound } from './support/table.ts'

const backupOf = (page, kind) => part(page, 'backup').filter({ hasText: kind })
const restoreIn = (place) => place.getByRole('button', { name: 'Restore', exact: true })

async function openLedgerTab(page) {
  await link(page, 'Verify').click()
  await link(page, 'The ledger').click()
}

async function dealRound(table) {
  await link(table, 'Table').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  await play(table, flushRound(), nextRound())
  await expect(prompt(table)).toHaveText('Place your bets')
}

test('the ledger is audited, backed up and restored, and the sample leaves it alone', async ({
  table,
  sql,
}) => {
  await dealRound(table)
  await openLedgerTab(table)
  await button(table, 'Audit the ledger').click()
  await expect(part(table, 'audit')).toContainText('The ledger is whole. Rounds replayed: 1.')
  await button(table, 'Back up now').click()
  const backup = backupOf(table, 'On demand')
  await backup.waitFor()

  await dealRound(table)
  await expect.poll(() => sql('SELECT count(*) FROM seats')).toEqual([[4]])
  await openLedgerTab(table)
  await restoreIn(backup).click()
  await restoreIn(table.getByRole('dialog')).click()
  await sign(table)
  await expect(table.getByText('The ledger was restored.')).toBeVisible()
  await expect(backupOf(table, 'Replaced ledger')).toBeVisible()

  await button(table, 'Explore a sample ledger').click()
  await expect(table.locator('[data-round]').nth(10)).toBeVisible({ timeout: 60_000 })
  await button(table, 'Back to my ledger').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT count(*) FROM seats')).toEqual([[2]])
})

test('a damaged ledger offers its backup', async ({ table, server, ledger, sql, context }) => {
  await dealRound(table)
  await openLedgerTab(table)
  await button(table, 'Back up now').click()
  await backupOf(table, 'On demand').waitFor()
  await table.goto('about:blank')
  await server.stop()
  fs.truncateSync(ledger, 10_000)

  const again = await startServing(['serve', '--ledger', ledger])
  try {
    const page = await context.newPage()
    await page.goto(again.address)
    await expect(page.getByRole('alert')).toContainText('is damaged')
    await expect(page.getByText('The latest good copy is from')).toBeVisible()
    await button(page, 'Go back to that copy').click()
    await expect(prompt(page)).toHaveText('Place your bets')
    expect(sql('SELECT net FROM seats')).toEqual([[12_500], [-3000]])
  } finally {
    await again.stop()
  }
})

test('a ledger that is deleted in the middle of a round is rescued, and the round goes on', async ({
  table,
  ledger,
  sql,
}) => {
  test.skip(process.platform === 'win32', 'Windows lets nobody delete an open ledger')
  await dealRound(table)
  await play(table, bet(2, 10))
  await expect.poll(() => sql('SELECT count(*) FROM rounds')).toEqual([[2]])
  fs.unlinkSync(ledger)
  await expect(table.getByRole('alert')).toContainText('is missing')
  await expect(table.getByText('Everything up to the last entry was rescued')).toBeVisible()
  await button(table, 'Carry on from that copy').click()
  await expect(prompt(table)).toBeVisible()
  expect(sql('SELECT step FROM entries WHERE round_id = 2')).toEqual([['[["ante",2,1000]]']])
})

test('a flaw shows in the header, and a flawed copy is saved from or restored only by choice', async ({
  table,
  server,
  ledger,
  context,
}) => {
  for (let round = 0; round < 2; round++) await dealRound(table)
  await table.goto('about:blank')
  await server.stop()
  flipBit(ledger)

  const again = await startServing(['serve', '--ledger', ledger])
  try {
    const page = await context.newPage()
    await page.goto(again.address)
    await openLedgerTab(page)
    await button(page, 'Back up now').click()
    await expect(part(page, 'ledger-alert')).toContainText('Ledger flawed')
    await expect(part(page, 'health')).toContainText('Round 1')
    const backup = backupOf(page, 'On demand')
    await expect(backup).toContainText(/Rounds: 2.*Flawed/)

    await restoreIn(backup).click()
    const saved = page.waitForEvent('download')
    await button(page.getByRole('dialog'), 'Save its sound rounds').click()
    expect(jsonLines(fs.readFileSync(await (await saved).path(), 'utf8'))).toHaveLength(1)
    await expect(page.getByText('Left out as flawed or unreadable (1): round 1.')).toBeVisible()

    await restoreIn(backup).click()
    await button(page, 'Restore it anyway').click()
    await sign(page)
    await expect(page.getByText('The ledger was restored.')).toBeVisible()
    await expect(part(page, 'ledger-alert')).toBeVisible()

    await button(page, 'Start a new ledger').click()
    await button(page.getByRole('dialog'), 'Start a new ledger').click()
    await sign(page)
    await expect(prompt(page)).toHaveText('Place your bets')
    await expect(part(page, 'ledger-alert')).toBeHidden()
  } finally {
    await again.stop()
  }
})

test('the desktop backs up to a second folder that is picked', async ({ launchDesktop, folder }) => {
  const { app, page } = await launchDesktop()
  const stick = path.join(folder, 'USB メモリ')
  fs.mkdirSync(stick)
  await app.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] })
  }, stick)
  await dealRound(page)
  await openLedgerTab(page)
  await button(page, 'Choose a folder').click()
  await sign(page)
  await expect(part(page, 'second-folder')).toContainText(/Rounds: 1.*Passed/)
  expect(fs.globSync('*/automatic-*.sqlite', { cwd: stick })).toHaveLength(1)
})
