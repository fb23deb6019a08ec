import { AxeBuilder } from '@axe-core/playwright'
import { connectHost, makeSchool, PIN, serveOnLoopback } from '../support/network.ts'
import { expect, test as base } from './support/fixtures.ts'
import { bet, flushRound } from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { button, link, part, prompt, seat, sign } from './support/screen.ts'
import { deal } from './support/table.ts'

const [TABLET, PHONE] = [
  { width: 1024, height: 768 },
  { width: 390, height: 844 },
]

const test = base.extend({
  /** A browser of its own, which has accepted the host's certificate. */
  device: async ({ browser }, use) => {
    const [contexts, errors] = [[], []]
    await use(async (address, viewport, locale = 'en-US') => {
      contexts.push(await browser.newContext({ viewport, locale, ignoreHTTPSErrors: true }))
      const page = await contexts.at(-1).newPage()
      page.on('pageerror', (error) => errors.push(error.message))
      await page.goto(address)
      return page
    })
    for (const context of contexts) await context.close()
    expect(errors).toEqual([])
  },
  school: async ({ ledger, device }, use) => {
    const host = { server: await serveOnLoopback(ledger) }
    const school = await makeSchool(connectHost(host.server.address), 2)
    async function join(invitation, ...looks) {
      const page = await device(`${school.shared}#/join/${await school.invite(invitation)}`, ...looks)
      await page.locator('button.primary').click()
      await page.locator('header').waitFor()
      return page
    }
    await use(Object.assign(host, { join }))
    await host.server.stop()
  },
})

const card = (page, table) => page.locator(`[data-table="${table}"]`)

test(
  'the desktop hosts two tables, a supervisor and a trainee at once',
  { tag: '@long' },
  async ({ launchDesktop, device, sql }) => {
    test.slow()
    const { app, page: host } = await launchDesktop(['--listen=127.0.0.1'])
    // Were the test to fail, a real dialog would keep the app from closing.
    await app.evaluate(({ dialog }) => void (dialog.showMessageBoxSync = () => 1))
    await host.evaluate(async (pin) => {
      const call = (name, input) => window.tableside.call({ name, input, id: name, unlock: 'k'.repeat(16) })
      await call('access.unlock', { key: 'k'.repeat(16), name: 'Sato', pin: '' })
      await call('supervisor.set', { name: 'Sato', pin })
    }, PIN)
    await host.reload()
    await link(host, 'Pit').click()
    await expect(link(host, 'Devices')).toHaveCount(0)
    for (const name of ['Settings', 'More tables']) await host.getByRole('link', { name }).click()
    await button(host, 'Share on this network').click()
    await sign(host, PIN)
    await button(host, 'Add a table').click()
    await host.getByRole('dialog').getByRole('textbox').press('Enter')
    const [address] = /https:\S+/.exec(await part(host, 'shared').innerText())

    async function join(post, viewport, name?) {
      await host.getByRole('group').getByRole('button', { name: post }).click()
      const page = await device(address, viewport)
      await page.getByLabel('Code').fill(await part(host, 'code').innerText())
      await button(page, 'Join').click()
      if (name) {
        await page.getByLabel('Your name').fill(name)
        await button(page, 'Join').click()
        await expect(host.getByText('Joined so far: 1')).toBeVisible()
        await host.keyboard.press('Escape')
      }
      await expect(host.getByRole('dialog')).toHaveCount(0)
      await page.locator('header').waitFor()
      return page
    }
    const [one, two] = [await join('Table 1', TABLET), await join('Table 2', TABLET)]
    const [pit, trainee] = [await join('Supervisor', PHONE), await join('A class', PHONE, 'Mika')]

    await Promise.all([
      play(one, flushRound()),
      play(two, bet(1, 25), deal()),
      button(trainee, 'Start').first().click(),
    ])
    await expect(card(pit, 1)).toContainText('Pay')
    await expect(card(pit, 2)).toContainText('Flop · seat 1')
    await button(one, 'Next round').click()
    await expect(card(pit, 1)).toContainText('−')
    await expect(link(trainee, 'History')).toHaveCount(0)

    await button(two, 'Call pit').click()
    await card(pit, 2).getByText('Calls you').click()
    await button(pit, 'On my way').click()
    await expect(button(two, 'On the way')).toBeVisible()

    await play(one, bet(1, 9000))
    await button(one, 'Allow it').click()
    await expect(one.getByRole('dialog')).toContainText('asked on their own device')
    await card(pit, 1).locator('.button').click()
    await expect(part(pit, 'summons')).toContainText('9,000')
    await button(pit, 'Sign').click()
    await sign(pit, PIN)
    await expect(one.getByRole('dialog')).toHaveCount(0)
    await expect(seat(one, 1)).toContainText('9,000')
    expect(sql("SELECT table_id, signed_by FROM activity WHERE kind = 'approved-entry'")).toEqual([
      [1, 'Sato'],
    ])

    await part(host, 'devices').getByRole('row', { name: 'Mika' }).getByRole('button').click()
    await host.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click()
    await expect(trainee.getByText('no longer paired')).toBeVisible()

    const asked = await app.evaluate(({ BrowserWindow, dialog }) => {
      let message
      dialog.showMessageBoxSync = (_, options) => (message ? 1 : ((message = options.message), 0))
      BrowserWindow.getAllWindows()[0].close()
      return message
    })
    expect(asked).toBe('Tables in the middle of a round: 2.')
    await expect(part(two, 'contact')).toBeEmpty()

    // A fault in asking does not keep the app open.
    const closed = app.waitForEvent('close')
    await app.evaluate(({ BrowserWindow, dialog }) => {
      dialog.showMessageBoxSync = () => {
        throw new Error('The question could not be shown')
      }
      setImmediate(() => BrowserWindow.getAllWindows()[0].close())
    })
    await closed
  },
)

test('a table outlasts a silent host and a dead one, and goes on from another tablet', async ({
  school,
  ledger,
  sql,
}) => {
  const invitation = { role: 'table', table: 2 }
  const [tablet, spare] = [await school.join(invitation, TABLET), await school.join(invitation, TABLET)]
  await spare.goto('about:blank')
  await play(tablet, bet(1, 25))
  await expect(prompt(tablet)).toHaveText(/Place your bets|Ready/)
  await expect.poll(() => sql('SELECT count(*) FROM entries')).toEqual([[1]])

  if (process.platform !== 'win32') {
    process.kill(school.server.pid, 'SIGSTOP')
    await play(tablet, bet(2, 10))
    await expect(part(tablet, 'contact'))
      .not.toBeEmpty()
      .finally(() => process.kill(school.server.pid, 'SIGCONT'))
  } else await play(tablet, bet(2, 10))
  await expect(prompt(tablet)).toHaveText(/Place your bets|Ready/)
  await expect(part(tablet, 'contact')).toBeEmpty()

  await school.server.stop('SIGKILL')
  await expect(part(tablet, 'contact')).toContainText('not answering')
  school.server = await serveOnLoopback(ledger)
  await expect(part(tablet, 'contact')).toBeEmpty({ timeout: 15_000 })
  await play(tablet, deal())
  await expect(prompt(tablet)).toContainText('Seat 1')
  const asked = await prompt(tablet).innerText()
  await spare.goto(tablet.url())
  await expect(prompt(spare)).toHaveText(asked)
  expect(sql('SELECT count(*) FROM entries')).toEqual([[3]])
})

test('a large payout is refused on the floor, and then signed at the table', async ({ school, sql }) => {
  const [table, pit] = [
    await school.join({ role: 'table', table: 2 }, TABLET),
    await school.join({ role: 'pit' }, PHONE),
  ]
  await pit.evaluate(async (pin) => {
    const call = (name, input) =>
      fetch('call', {
        method: 'POST',
        body: JSON.stringify({ name, input, id: name, table: 2, unlock: 'k'.repeat(16) }),
      })
    await call('access.unlock', { key: 'k'.repeat(16), name: 'Sato', pin })
    const { value: seen } = await (await call('settings.read')).json()
    await call('settings.save', { seen, settings: { ...seen, approvalAbove: 10_000 } })
  }, PIN)
  await link(pit, 'History').click()
  await play(table, flushRound())
  await button(table, 'Next round').click()
  await pit.getByRole('status').getByRole('link').click()
  await expect(seat(pit, 1)).toContainText('125')
  await button(pit, 'Refuse').click()
  await sign(pit, PIN)
  await expect(table.getByText('Sato refused to sign.')).toBeVisible()
  expect(sql('SELECT count(*) FROM settlements')).toEqual([[0]])
  await button(table, 'Next round').click()
  await sign(table, PIN)
  await expect(prompt(table)).toHaveText('Place your bets')
  await expect(card(pit, 2).locator('.button')).toHaveCount(0)
})

const REACHED = {
  table:
    'table history history/1 verify/hand verify/sheet training/home training/test pit/shift pit/reports pit/settings',
  pit: 'pit/floor pit/floor/2 pit/shift pit/reports pit/reports/1 pit/settings pit/people pit/devices pit/activity history history/1 verify/hand verify/sheet training/class training/test',
  trainee: 'training/home training/practice training/drills training/rules training/class/Mika',
}

test('each role’s screens fit its device, and refuse it nothing', { tag: '@long' }, async ({ school }) => {
  test.slow()
  const pages = {
    table: await school.join({ role: 'table', table: 2 }, TABLET),
    pit: await school.join({ role: 'pit' }, PHONE, 'ja-JP'),
    trainee: await school.join({ role: 'trainee', name: 'Mika' }, PHONE),
  }
  await play(pages.table, flushRound())
  await button(pages.table, 'Next round').click()
  await play(pages.table, flushRound())
  for (const [role, page] of Object.entries(pages)) {
    const refused = []
    page.on('response', async (response) => {
      const reply = await response.json().catch(() => null)
      if (reply?.refusal) refused.push([response.request().postDataJSON().name, reply.refusal.code])
    })
    for (const path of REACHED[role].split(' ')) {
      await page.evaluate((hash) => (location.hash = hash), `/${path}`)
      await page.waitForTimeout(400)
      const overflow = await page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].map(
          (each) => each.scrollWidth - each.clientWidth,
        ),
      )
      expect.soft([page.url().split('#/')[1], overflow], `${role} ${path}`).toEqual([path, [0, 0]])
      if (/floor|devices/.test(path))
        expect.soft((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([])
    }
    expect(refused, role).toEqual([])
  }
  await pages.trainee.evaluate(() => (location.hash = '/pit/devices'))
  await expect(pages.trainee).toHaveURL(/training\/home/)
})

test('a supervisor’s phone has every key of a correction within reach', async ({ school }) => {
  const tablet = await school.join({ role: 'table', table: 2 }, TABLET)
  await play(tablet, flushRound())
  await button(tablet, 'Next round').click()
  await expect(prompt(tablet)).toHaveText('Place your bets')
  const phone = await school.join({ role: 'pit' }, PHONE)
  await phone.evaluate(() => (location.hash = '/history/1/correct'))
  await phone.locator('[data-card="Jh"]').first().click()
  for (const key of [phone.locator('[data-pad="2c"]'), button(phone, 'Undo'), button(phone, 'More')])
    await expect(key).toBeInViewport({ ratio: 0.9 })
})
