import { expect, test } from './support/fixtures.ts'
import { bet, decide, pickHoleCards, sevenSeats } from './support/holdem-bonus.ts'
import { keys, play, pressesOf } from './support/keys.ts'
import { button, link, part, prompt, seat, sign, tapAfresh } from './support/screen.ts'
import { cards, deal, enter, escape, nextRound, openDealers, undo } from './support/table.ts'
import {
  ANTE_OVERPAID,
  callAnte,
  callOutcome,
  nameHand,
  nextMistake,
  payBonus,
  payMain,
  SEVEN_CALLS,
  togglePayFirst,
} from './support/trainee.ts'

async function startPayFirst(table) {
  await play(table, openDealers())
  await table.getByRole('dialog').getByRole('textbox').fill('Mika')
  await play(table, enter())
  await expect(table.getByRole('dialog')).toHaveCount(0)
  await play(table, togglePayFirst())
  await expect(button(table, 'Pay first')).toContainText('✓')
}

async function expectNoResult(table) {
  // The placard's "The Ante pays on a flush or better" is the only hand that may be named.
  const felt = (await table.locator('.above').textContent()).replace('pays on a flush', '')
  expect(felt).not.toMatch(/flush|straight|pair|high|pay|take\b|push|house/i)
  await expect(table.locator('.plays, .win, .lose, .push, [data-test=spotlight]')).toHaveCount(0)
  await expect(part(table, 'hint')).not.toContainText(/flush|straight|pair|to 1/i)
}

test("an overpayment is held back, named, and found on the trainee's page", async ({ table, sql }) => {
  await startPayFirst(table)
  const presses = pressesOf(sevenSeats())
  await play(table, presses.slice(0, -1))
  await expect(prompt(table)).toHaveText('Seat 7: card 2 of 2')
  await expectNoResult(table)
  await play(table, presses.at(-1))
  await expect(prompt(table)).toHaveText('Name the dealer’s hand')
  for (const [index, calls] of SEVEN_CALLS.with(2, ANTE_OVERPAID).entries()) {
    if (index > 0) await expect(prompt(table)).toContainText(`Seat ${index}:`)
    await expectNoResult(table)
    await play(table, calls)
  }
  const named = 'Seat 2: Ante paid below the qualifier. Overpaid by 10.'
  await expect(part(table, 'review')).toContainText(named)
  await expect(prompt(table)).toHaveText('Seat 2: pay 30')
  await expect(seat(table, 1)).toContainText('Ace-high flush')
  await expect(table.locator('.plays').first()).toBeVisible()
  await expect(button(table, 'Next round')).toBeDisabled()
  await play(table, nextMistake())
  await button(table, 'Next round').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT house_net FROM settlements')).toEqual([[-15_000]])

  for (const name of ['Training', 'Class', 'Mika']) await link(table, name).click()
  await expect(part(table, 'overpaid')).toHaveText('10')
  await expect(part(table, 'kinds').locator('label')).toHaveText([/Ante paid below the qualifier\s+1/])
  await part(table, 'misses').getByRole('link').click()
  await expect(part(table, 'review')).toContainText(named)
})

test("a second tab follows a trainee's calls, and goes on from them", async ({ table, context, server }) => {
  await startPayFirst(table)
  await play(table, sevenSeats())
  await expect(prompt(table)).toContainText('dealer’s hand')
  const second = await context.newPage()
  await second.goto(server.address)
  await expect(prompt(second)).toContainText('dealer’s hand')
  await play(table, SEVEN_CALLS.slice(0, 4))
  await expect(prompt(second)).toContainText(/Seat 4: .*win, lose or tie/i)
  await play(second, SEVEN_CALLS[4])
  await expect(prompt(table)).toContainText(/Seat 5: .*win, lose or tie/i)
})

test('a changed card starts the calls again, and says so', async ({ table }) => {
  await startPayFirst(table)
  await play(table, sevenSeats(), SEVEN_CALLS.slice(0, 4), pickHoleCards(), cards('6c'))
  await expect(table.getByRole('alert')).toContainText('the calls start again')
  await expect(prompt(table)).toContainText('dealer’s hand')
})

test('calls outlive a reload and a look at a card, and mistakes come up one at a time', async ({ table }) => {
  await startPayFirst(table)
  const bonusMissed = [callOutcome('lose'), payBonus(0)]
  const tiePaid = [callOutcome('win'), callAnte('pushes'), payMain(100)]
  const calls = SEVEN_CALLS.with(5, bonusMissed).with(6, tiePaid)
  await play(table, sevenSeats(), calls.slice(0, 4))
  await expect(prompt(table)).toContainText(/Seat 4: .*win, lose or tie/i)
  await table.reload()
  await expect(prompt(table)).toContainText(/Seat 4: .*win, lose or tie/i)
  await play(table, pickHoleCards())
  await expect(prompt(table)).toHaveText('Seat 4: card 1 of 2')
  await play(table, escape(), calls.slice(4))
  await expect(part(table, 'review')).toContainText('mistake 1 of 2')
  await expect(prompt(table)).toHaveText('Seat 5 Bonus: pay 30')
  await play(table, nextMistake())
  await expect(part(table, 'review')).toContainText('Seat 6: A tie paid. Overpaid by 100.')
  await play(table, nextMistake())
  await expect(prompt(table)).toHaveText('Seat 1 Bonus: pay 100')

  await play(table, nextRound(), bet(1, 10), deal(), decide('fold'))
  await expect(table.locator('.above')).toContainText('Taken at folds')
})

test('a mistake waits through an Enter, and is not shown against a hand that has changed', async ({
  table,
}) => {
  await startPayFirst(table)
  await play(table, sevenSeats(), SEVEN_CALLS.with(7, [callOutcome('tie'), payBonus(0)]))
  await expect(part(table, 'review')).toContainText('Seat 7: A winning hand pushed')
  await play(table, escape(), enter(), undo())
  await expect(prompt(table)).toHaveText('Seat 7: card 2 of 2')
  await play(table, cards('2s'))
  await expect(table.getByRole('alert')).toContainText('The hand has changed since it was called')
  await expect(part(table, 'review')).toHaveCount(0)
  await play(table, nextRound())
  await expect(prompt(table)).toHaveText('Place your bets')
  await button(table, 'Last round').click()
  await expect(table.getByText('The hand has changed since it was called')).toBeVisible()
})

test('a generated test goes from its start to a printed result', async ({ table }) => {
  for (const name of ['Training', 'Table test']) await link(table, name).click()
  await table.getByLabel('Trainee').fill('Ren')
  await table.getByLabel('How many').fill('3')
  await play(table, enter())
  await sign(table)
  // Seed 1 deals a wheel, a showdown, and a Bonus of 100 on A-K offsuit.
  for (const [ask, calls] of [
    ['Name the player’s hand', nameHand('straight')],
    ['Pick the five cards that play', 'five'],
    ['Does the player win, lose or tie?', callOutcome('win')],
    ['Paid on the Bonus?', payBonus(2500)],
  ]) {
    await expect(part(table, 'ask')).toHaveText(ask)
    await expect(part(table, 'review')).toHaveCount(0)
    if (calls !== 'five') await play(table, calls)
    else {
      for (const rank of ['ace', '2', '3', '4 of clubs', '5'])
        await button(table, new RegExp(`^${rank}`)).click()
      await play(table, enter())
    }
  }
  await expect(part(table, 'verdict')).toHaveText('Not passed (66%)')

  await table.evaluate(() => (window.print = () => (document.title = 'printed')))
  await button(table, 'Print').click()
  await expect(table).toHaveTitle('printed')
  await table.emulateMedia({ media: 'print' })
  await expect(button(table, 'Print')).toBeHidden()
  await expect(part(table, 'review')).toHaveText([/Overpaid by 1,000.*A-K offsuit pays 15 to 1/])
  for (const role of ['Trainee', 'Supervisor'])
    await expect(table.locator('article').getByText(role, { exact: true })).toBeVisible()
})

test('a drill is started, answered and left by keys', async ({ table }) => {
  await link(table, 'Training').press('Enter')
  await table.getByLabel('Who is answering?').focus()
  await play(table, keys('Aoi⏎ 3'))
  await expect(part(table, 'ask')).toHaveText('Paid on the Bonus?')
  await expect(part(table, 'crib')).toContainText('A-K offsuit 15 to 1')
  await expect(table.getByText('The winnings, without the stake.')).toBeVisible()
  await play(table, keys('⎋ 1'))
  await expect(part(table, 'ask')).toHaveText('Name the player’s hand')
  await play(table, keys('2 12345⏎'))
  await expect(part(table, 'review')).toBeVisible()
})

test('an Enter out of habit does not skip the explanation of a drill', async ({ table, sql }) => {
  await link(table, 'Training').click()
  await table.getByLabel('Who is answering?').fill('Aoi')
  // Seed 0 deals no tie.
  await table.evaluate(() => (crypto.getRandomValues = (seeds) => seeds))
  await button(table, 'Who wins?').click()
  await expect(part(table, 'ask')).toBeVisible()
  // All at once, as quick fingers would: a tie, Enter, a tie again, and Esc.
  await table.evaluate(() => {
    for (const code of ['Digit3', 'Enter', 'Digit3', 'Escape'])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }))
  })
  await expect(table.getByLabel('Who is answering?')).toBeVisible()
  expect(sql("SELECT mistakes <> '[]' FROM answers")).toEqual([[1]])
})

test.describe('by touch', () => {
  test.use({ hasTouch: true })

  test('a payout is cut in chips, and the books are not touched', async ({ table, sql }) => {
    await link(table, 'Training').tap()
    await table.getByLabel('Who is answering?').fill('Aoi')
    await button(table, 'Cut a payout').tap()
    let left = Number((await table.locator('.payout').innerText()).replace(/\D/g, ''))
    for (const chip of [1000, 500, 100, 25, 5, 1])
      for (; left >= chip; left -= chip)
        await button(table, new RegExp(`^${chip.toLocaleString('en-US')} ×`)).tap()
    await button(table, 'Answer').tap()
    await expect(part(table, 'review')).toContainText('✓ Right')
    await tapAfresh(button(table, 'Next question'))
    await expect(part(table, 'ask')).toHaveText('Cut it in the fewest chips')
    await expect(table.getByText('Aoi · 1 of 1 right')).toBeVisible()
    expect(sql('SELECT count(*) FROM rounds')).toEqual([[0]])
  })
})
