import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { unwrap } from '#core/base/refusal.ts'
import { units } from '#core/money/money.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import { Service } from '#service/service.ts'
import { expect, test as base } from './support/fixtures.ts'
import {
  bet,
  board,
  decide,
  flushRound,
  muck,
  pickBoardCard,
  repeatBets,
  SEVEN,
  show,
} from './support/holdem-bonus.ts'
import { play } from './support/keys.ts'
import { part, prompt, seat } from './support/screen.ts'
import { amount, deal, digits, nextRound, pickSeat } from './support/table.ts'

const NAMES = [
  '勅使河原 小百合',
  '長谷川 健太郎',
  'Christopher Montgomery',
  'アレクサンドラ・ウィリアムズ',
  '佐藤',
  '武者小路 実篤',
  '五十嵐 さくら',
]

/** A yen table that takes any stake, with a player at every seat. */
const test = base.extend({
  ledger: async ({ folder }, use) => {
    const file = path.join(folder, 'ledger.sqlite')
    const service = new Service(file)
    const unlock = randomUUID()
    const view = async () => unwrap(await service.call({ name: 'table.view' }))
    const run = async (name, input) =>
      unwrap(await service.call({ name, input, unlock, id: randomUUID(), revision: (await view()).revision }))
    const seen = (await view()).settings
    const any = { min: units(1), max: units(9_000_000) }
    await run('access.unlock', { key: unlock, name: 'Sato', pin: '' })
    await run('settings.save', {
      seen,
      settings: { ...seen, ...STAKES_PRESETS.yen, limits: { ante: any, bonus: any } },
    })
    for (const [index, name] of NAMES.entries()) await run('table.name-seat', { seat: index + 1, name })
    await service.close()
    await use(file)
  },
})

const circle = (page, number, name) => seat(page, number).locator(`[data-bet=${name}]`)

test('last round’s bets lie as ghosts until they are repeated, and a player’s seat is never open', async ({
  table,
}) => {
  await play(table, flushRound(), nextRound())
  await expect(circle(table, 1, 'ante')).toHaveAccessibleDescription('last round 25')
  await expect(table.locator('[data-holds=ghost]')).toHaveCount(2)
  await expect(table.getByText('Open seat')).toHaveCount(0)
  await play(table, repeatBets(), pickSeat(3), digits(12))
  await expect(table.locator('[data-holds=ghost]')).toHaveCount(0)
  await expect(circle(table, 1, 'ante')).toHaveAccessibleDescription('25')
  await expect(circle(table, 3, 'ante')).toHaveText('Ante 12')
})

test('the felt marks cards to tuck, the last key and a change, and a circle picks its bet', async ({
  table,
}) => {
  await play(table, bet(1, 1000), bet(2, 1000, 500), deal())
  await expect(table.locator('[data-seat]:has([data-tuck])')).toHaveAttribute('data-seat', '2')
  await circle(table, 1, 'ante').click()
  await play(table, amount(2000), decide('bet fold'))
  await expect(part(seat(table, 2), 'main-bets')).toHaveText('Folded · ¥1,000 taken')
  await expect(circle(table, 2, 'ante')).toHaveText('Ante')
  await expect(circle(table, 2, 'flop')).toHaveAttribute('data-mark', 'fresh')
  await expect(circle(table, 1, 'ante')).toHaveAccessibleName('Ante 2,000 changed')
  await play(table, board('Kh'))
  await expect(part(table, 'board').locator('[data-mark=fresh]')).toHaveText('K')
  await expect(table.locator('[data-mark]')).toHaveCount(2)
  await circle(table, 2, 'flop').click()
  await expect(prompt(table)).toHaveText('Seat 2: bet or fold?')
})

test('a card picked while paying stands apart, beside the explanation of the payout in hand', async ({
  table,
}) => {
  await play(table, flushRound(), pickBoardCard(1))
  await expect(part(table, 'spotlight')).toContainText('Seat 1')
  const [picked, next] = await part(table, 'board').getByRole('button').all()
  await expect(picked).toHaveCSS('box-shadow', 'none')
  await expect(next).not.toHaveCSS('box-shadow', 'none')
})

/** In the page: what on the felt is too small, cut off, out of its place or on top of something else. */
function faultsOnFelt(least) {
  const all = (selector, within = document) => [...within.querySelectorAll(`.felt :is(${selector})`)]
  const boxOf = (element) => element.getBoundingClientRect()
  const textOf = (element) => {
    const range = new Range()
    range.selectNodeContents(element)
    return range.getBoundingClientRect()
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  const spillsSideways = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
  const spills = (inner, outer, slack = 1) =>
    spillsSideways(inner, outer) || inner.top < outer.top - slack || inner.bottom > outer.bottom + slack
  const faults = []
  const check = (fault, elements, isFaulty) =>
    faults.push(...elements.filter(isFaulty).map(({ textContent }) => `${fault}: ${textContent}`))

  for (const [selector, size] of Object.entries(least))
    check(
      'small',
      all(selector),
      (each) => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom < size,
    )
  check('hard to tap', all('button'), (each) => Math.min(boxOf(each).width, boxOf(each).height) < 44)
  check('cut off', all('.plate .name'), (each) => each.scrollHeight > each.clientHeight + 2)
  // A line of type is a little taller than its letters.
  check(
    'spills',
    all('.face, .banner, .status'),
    (each) => each.innerText && spills(textOf(each), boxOf(each), 4),
  )
  const parts = all('.plate, .spot, .status, .banner, .owed, .foot, figcaption, table, .placard')
  const circles = all('.circle')
  check('astray', [...parts, ...circles], (each) =>
    spills(boxOf(each), boxOf(each.closest('[data-seat], .felt'))),
  )
  check('overlaps', [...parts, ...circles], (each, _, others) =>
    others.some(
      (other) => !each.contains(other) && !other.contains(each) && overlap(boxOf(each), boxOf(other)),
    ),
  )
  return faults
}

for (const [locale, width, payout] of [
  ['ja-JP', 1024, 'ボーナス 配当 ¥20,000,000'],
  ['en-US', 1024, 'Bonus pay ¥20,000,000'],
]) {
  test.describe(() => {
    test.use({ locale, viewport: { width, height: 768 } })

    test(`seven seats of seven-digit yen fit and can be read, in ${locale} at ${width}`, async ({
      table,
    }) => {
      const least = {
        '.face': 12,
        '.foot': 12,
        '.status, .plate .name': 13,
        '.banner:not([data-tone=plain])': 15,
      }
      const antes = [1_000_000, 1_234_500, 1_000_000, 1_500_000, 9_000_000, 4_999_900, 2_500_000]
      const bets = antes.map((ante, index) => bet(index + 1, ante, 1_000_000))
      await play(table, bets, deal(), decide('bet bet fold bet bet bet'))
      await expect(circle(table, 6, 'flop')).toHaveAccessibleDescription('9,999,800')
      expect(await table.evaluate(faultsOnFelt, least)).toEqual([])

      await play(table, decide('bet'), SEVEN.streets.slice(2), show(...SEVEN.hands.slice(0, 3)), muck())
      await play(table, show(...SEVEN.hands.slice(4)))
      await expect(part(table, 'totals')).toBeVisible()
      await expect(part(seat(table, 1), 'bonus')).toHaveText(payout)
      expect(await table.evaluate(faultsOnFelt, least)).toEqual([])
    })
  })
}
