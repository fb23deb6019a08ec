import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { betChanges, circlesOf, EVENING, eveningKeys, feltOfWritten } from '../support/evening.ts'
import { expect, test } from './support/fixtures.ts'
import { chooseWay } from './support/holdem-bonus.ts'
import { keys, padKeys, play } from './support/keys.ts'
import { button, part, prompt, seat } from './support/screen.ts'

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

const AT_SHOWDOWN = { way: 'at-showdown', order: 'seat-by-seat' }

test('keys at the showdown, seat by seat, in the desktop app', async ({ launchDesktop, sql }) => {
  const { page } = await launchDesktop()
  await openEvening(page, 'seat-by-seat')
  expect(await dealEvening({ page, sql }, byKeys(page, AT_SHOWDOWN))).toBeLessThanOrEqual(50)
})

for (const [name, way, manner, most] of [
  ['keys at the showdown, on the number pad alone', 'seat-by-seat', { ...AT_SHOWDOWN, pad: true }, 54],
  [
    'keys step by step, with Bonuses first',
    'step-by-step',
    { way: 'step-by-step', order: 'bonuses-first' },
    60,
  ],
]) {
  test(name, async ({ table: page, sql }) => {
    await openEvening(page, way)
    expect(await dealEvening({ page, sql }, byKeys(page, manner))).toBeLessThanOrEqual(most)
  })
}
