import { openLine } from '../support/line.ts'
import { expect, test as base } from './support/fixtures.ts'
import { bet, decide } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt } from './support/screen.ts'
import { deal } from './support/table.ts'

/** The browser reaches the real server over a line that each test spoils in its own way. */
const test = base.extend({
  line: async ({ server }, use) => {
    const line = await openLine(server.address)
    await use(line)
    line.close()
  },
  table: async ({ table, line }, use) => {
    await table.goto(line.address)
    await prompt(table).waitFor()
    await expect.poll(() => line.streams.size).toBe(1)
    await use(table)
  },
})

const sent = (line, name) => line.calls.filter((call) => call.name === name)
const heal = (line) => (line.fault = () => undefined)

async function dealThreeSeats(page) {
  await play(page, bet(1, 10), bet(2, 10), bet(3, 10), deal())
  await expect(prompt(page)).toHaveText('Seat 1: bet or fold?')
}

function cutOff(line) {
  line.fault = () => 'request'
  line.cutStreams()
}

const elsewhere = (server, name, input) =>
  fetch(`${server.address}call`, { method: 'POST', body: JSON.stringify({ name, input, id: name }) })

for (const fault of ['reply', 'request', 'hang']) {
  test(`an entry in doubt (${fault}) is said to be, is made once, and keys pressed meanwhile are not`, async ({
    table,
    line,
  }) => {
    await dealThreeSeats(table)
    line.calls.length = 0
    line.fault = ({ name }) => name === 'table.enter' && fault
    await play(table, decide('bet'))
    await expect(part(table, 'save-state')).toContainText('Unsure')
    await expect(part(table, 'contact')).toContainText('may or may not be saved')
    await play(table, decide('bet bet'))
    heal(line)
    await expect(table.getByRole('alert')).toContainText('the entry was saved. The keys typed after it')
    await expect(prompt(table)).toHaveText('Seat 2: bet or fold?')
    await expect(part(table, 'save-state')).toHaveText('✓ Saved')
    await expect(part(table, 'contact')).toBeEmpty()
    const ids = sent(line, 'table.enter').map(({ id }) => id)
    expect([ids.length > 1, new Set(ids).size]).toEqual([true, 1])
  })
}

test('a buy-in in doubt cannot be entered again, and its form empties once it is known', async ({
  table,
  line,
  sql,
}) => {
  async function buyIn() {
    await table.getByLabel('Amount').fill('100')
    await button(table, 'Record').click()
  }
  await link(table, 'Pit').click()
  line.fault = ({ name }) => name === 'shift.move-chips' && 'reply'
  await buyIn()
  await expect(part(table, 'save-state')).toContainText('Unsure')
  await button(table, 'Record').click()
  heal(line)
  await expect(table.getByLabel('Amount')).toBeEmpty()

  line.fault = ({ name }) => name === 'shift.move-chips' && 'reply'
  await buyIn()
  await expect(part(table, 'save-state')).toContainText('Unsure')
  for (const name of ['Table', 'Pit']) await link(table, name).click()
  await buyIn()
  await expect(table.getByRole('alert')).toContainText('This was not sent')
  heal(line)
  await expect(part(table, 'contact')).toBeEmpty()
  expect(sql('SELECT amount FROM chip_movements')).toEqual([[10_000], [10_000]])
})

test('a screen that could not be read is read when the console is back', async ({ table, line, server }) => {
  await link(table, 'History').click()
  await link(table, 'Table').click()
  cutOff(line)
  await expect(part(table, 'contact')).toContainText('Nothing can be entered')
  await link(table, 'History').click()
  await expect(table.getByRole('alert')).toContainText('not answering')
  heal(line)
  await expect(part(table, 'totals')).toContainText('0')
  await expect(table.getByRole('alert')).toHaveCount(0)

  cutOff(line)
  await elsewhere(server, 'table.dealer', 'Mika')
  heal(line)
  await expect(part(table, 'dealer-name')).toContainText('Mika')
})

test('a change of ledger that a window did not hear still ends its drafts', async ({
  table,
  line,
  server,
}) => {
  await link(table, 'Verify').click()
  await table.getByRole('textbox', { name: 'Board' }).fill('Kh 8h 3h')
  cutOff(line)
  await expect(part(table, 'contact')).toContainText('not answering')
  await elsewhere(server, 'ledger.show-sample', true)
  heal(line)
  await expect(table.getByRole('complementary')).toContainText('sample')
  await expect(table.getByRole('textbox', { name: 'Board' })).toBeEmpty()
})

test(
  'ten windows share one stream, and go on when the one that reads it closes',
  { tag: '@long' },
  async ({ table, line, context }) => {
    const windows = []
    while (windows.length < 9) {
      const window = await context.newPage()
      await window.goto(line.address)
      await expect(prompt(window)).toHaveText('Place your bets')
      windows.push(window)
    }
    await dealThreeSeats(windows.at(-1))
    for (const window of [table, ...windows]) await expect(prompt(window)).toHaveText('Seat 1: bet or fold?')
    expect(line.streams.size).toBe(1)
    await table.close()
    await play(windows.at(-1), decide('bet'))
    for (const window of windows) await expect(prompt(window)).toHaveText('Seat 2: bet or fold?')
  },
)
