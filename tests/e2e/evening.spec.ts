import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { cutChips } from '#core/money/cut.ts'
import { units } from '#core/money/money.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import { betChanges, circlesOf, EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { expect, test } from './support/fixtures.ts'
import { chooseWay } from './support/holdem-bonus.ts'
import { keys, padKeys, play } from './support/keys.ts'
import { button, part } from './support/screen.ts'

test.describe.configure({ mode: 'parallel' })

/** Longer than a bounce of the muck key. */
const NEXT_MUCK_MS = 170

async function openEvening(page, way) {
  await button(page, 'Yen').click()
  await expect(button(page, 'Yen')).toContainText('✓')
  await chooseWay(page, way)
}

/** Deals each round with `dealRound`, which says what that cost. Then checks the ledger against the file. */
async function dealEvening({ page, sql }, dealRound) {
  const costs = []
  for (const index of EVENING.keys()) {
    costs.push(await dealRound(index))
    await expect(part(page, 'game')).toContainText(`Round ${index + 2}`)
  }
  const bookings = EVENING.map((round) => holdemBonus.book(feltOfWritten(round)))
  const eachSeat = (row) =>
    bookings.flatMap(({ seats }, index) =>
      seats.flatMap((each) => row(each).map((cells) => [index + 1, each.seat, ...cells])),
    )
  expect(sql('SELECT board, dealer_cards FROM settlements ORDER BY round_id')).toEqual(
    EVENING.map(({ board, dealer }) => [board, dealer]),
  )
  expect(sql('SELECT round_id, seat, outcome, cards, net FROM seats ORDER BY 1, 2')).toEqual(
    eachSeat(({ outcome, cards, net }) => [[outcome, cards.join(' '), net]]),
  )
  expect(sql('SELECT round_id, seat, bet, stake, net FROM bets ORDER BY 1, 2, 3')).toEqual(
    eachSeat(({ bets }) => bets.map(({ bet, stake, net }) => [bet, stake, net]).sort()),
  )
  const mean = costs.reduce((all, each) => all + each) / costs.length
  console.log(
    `${test.info().title}: ${mean.toFixed(1)} a round (${Math.min(...costs)} to ${Math.max(...costs)})`,
  )
  return mean
}

function byKeys(page, manner) {
  return async (index) => {
    let [count, muckedAt] = [0, 0]
    for (const key of (manner.pad ? padKeys : keys)(eveningKeys(index, manner).join(''))) {
      if (key === 'm') await page.waitForTimeout(Math.max(0, muckedAt + NEXT_MUCK_MS - Date.now()))
      count += await play(page, key)
      if (key === 'm') muckedAt = Date.now()
    }
    return count
  }
}

/** In the page: the middle of a target, once nothing is being saved and a finger there would reach it. */
function middleOf([selector, words]) {
  const target = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(words))
  if (!target || document.querySelector('[aria-busy=true]')) return null
  const { x, y, width, height } = target.getBoundingClientRect()
  const middle = [x + width / 2, y + height / 2]
  // An open seat is one large button, circles and all.
  const reached = target.closest('[inert]') ? target.closest('[data-seat]') : target
  return reached.contains(document.elementFromPoint(...middle)) && middle
}

function betTaps(round, previous) {
  const { chips } = STAKES_PRESETS.yen
  const circle = (seat, bet) => [`[data-seat="${seat}"] [data-bet=${bet}]`]
  const chipsOf = (amount) =>
    cutChips(units(amount), chips).stacks.flatMap(({ value, count }) =>
      Array(count).fill([
        `.amount-pad .chips > :nth-child(${chips.findIndex((chip) => chip.value === value) + 1})`,
      ]),
    )
  const { left, changed } = betChanges(round, previous)
  const stakes = changed.flatMap(({ seat, ...bets }) =>
    Object.entries(bets).flatMap(([bet, amount]) => (amount === null ? [] : { seat, bet, amount })),
  )
  return [
    ...(previous ? [['.pad button', 'Repeat']] : []),
    ...left.flatMap((seat) => [circle(seat, 'ante'), ['.pad button', 'Sit out']]),
    // Tapping the next circle sets the amount before it.
    ...stakes.flatMap(({ seat, bet, amount }) => [
      circle(seat, bet),
      ...(amount ? chipsOf(amount) : [['.pad button', 'No Bonus']]),
    ]),
    ...(stakes.at(-1)?.amount ? [['[data-test=main]', 'Set']] : []),
  ]
}

function byTaps(page) {
  const cards = (text) => text.split(' ').map((card) => [`[data-pad="${card}"]`])
  const hand = (each) => (each.cards ? cards(each.cards) : each.mucked ? [['[data-does=muck]']] : [])
  let last = [0, 0]
  return async (index) => {
    const round = EVENING[index]
    const taps = [
      ...betTaps(round, EVENING[index - 1]),
      ['[data-test=main]', 'Deal'],
      ...cards(`${round.board} ${round.dealer}`),
      ...round.seats.flatMap((each) => [[`[data-circles=${circlesOf(each)}]`], ...hand(each)]),
      ['[data-test=main]', 'Next round'],
    ]
    for (const [selector, words = ''] of taps) {
      const [x, y] = await (await page.waitForFunction(middleOf, [selector, words])).jsonValue()
      // No finger is this quick on one spot, and it would pass for a bounce. The page's bare corner parts the two.
      if (Math.hypot(x - last[0], y - last[1]) < 60) await page.touchscreen.tap(1, 1)
      await page.touchscreen.tap(x, y)
      last = [x, y]
    }
    return taps.length
  }
}

const AT_SHOWDOWN = { way: 'at-showdown', order: 'seat-by-seat' }

test(
  'keys at the showdown, seat by seat, in the desktop app',
  { tag: '@long' },
  async ({ launchDesktop, sql }) => {
    const { page } = await launchDesktop()
    await openEvening(page, 'seat-by-seat')
    expect(await dealEvening({ page, sql }, byKeys(page, AT_SHOWDOWN))).toBeLessThanOrEqual(50)
  },
)

for (const [name, way, manner, most] of [
  ['keys at the showdown, on the number pad alone', 'seat-by-seat', { ...AT_SHOWDOWN, pad: true }, 54],
  [
    'keys step by step, with Bonuses first',
    'step-by-step',
    { way: 'step-by-step', order: 'bonuses-first' },
    60,
  ],
]) {
  test(name, { tag: '@long' }, async ({ table: page, sql }) => {
    await openEvening(page, way)
    expect(await dealEvening({ page, sql }, byKeys(page, manner))).toBeLessThanOrEqual(most)
  })
}

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } })

  test('taps at the showdown, seat by seat', { tag: '@long' }, async ({ table: page, sql }) => {
    test.slow()
    await openEvening(page, 'seat-by-seat')
    expect(await dealEvening({ page, sql }, byTaps(page))).toBeLessThanOrEqual(40)
  })
})
