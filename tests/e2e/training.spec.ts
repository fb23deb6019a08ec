import { expect, test } from './support/fixtures.ts'
import { pickHoleCards, sevenSeats } from './support/holdem-bonus.ts'
import { keys, play, pressesOf } from './support/keys.ts'
import { button, link, part, prompt, seat, sign, tapAfresh } from './support/screen.ts'
import { cards, enter, escape, nextRound, openDealers } from './support/table.ts'
import {
  ANTE_OVERPAID,
  callOutcome,
  nameHand,
  LAST_CALLS,
  pay,
  payBonus,
  seeWrongCall,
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
  await expect(prompt(table)).toHaveText('Seat 1: pay or take the Bonus?')
  await expectNoResult(table)
  await play(table, ANTE_OVERPAID)
  const named = 'Ante paid below the qualifier. Overpaid by 10.'
  await expect(part(table, 'verdict')).toContainText(named)
  await expect(part(table, 'verdict').getByRole('row').last()).toHaveText(/Main bets\s*✕ Pay 40\s*Pay 30/)
  await expect(prompt(table)).toContainText('pay 30')
  await expect(seat(table, 2)).toContainText(/straight/i)
  await expect(seat(table, 4)).not.toContainText(/pair/i)
  await play(table, seeWrongCall(), LAST_CALLS)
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
  await play(table, sevenSeats(), SEVEN_CALLS.slice(0, 4), nameHand('flush'))
  await expect(prompt(table)).toHaveText('Seat 1: pay, take or push?')
  const second = await context.newPage()
  await second.goto(server.address)
  await expect(prompt(second)).toHaveText('Seat 1: pay, take or push?')
  await play(second, pay(125))
  await expect(part(table, 'verdict')).toContainText(/✓ Right.*Seat 1/s)
})

test('a changed card starts its seat again, and the history says which marks it outdated', async ({
  table,
}) => {
  await startPayFirst(table)
  await play(table, sevenSeats(), SEVEN_CALLS.slice(0, 4), nameHand('flush'), pickHoleCards(), cards('Jh'))
  await expect(table.getByRole('alert')).toContainText('calls start again')
  await play(table, keys('␣'))
  await expect(prompt(table)).toHaveText('Seat 1: name the player’s hand')
  await play(table, nameHand('flush'), pay(125), SEVEN_CALLS.slice(5), escape(), nextRound())
  await expect(prompt(table)).toHaveText('Place your bets')
  await play(table, keys('p'))
  await expect(table.getByText('The hand has changed since it was called')).toBeVisible()
  await expect(part(table, 'review')).toContainText('✓ Right')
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
  for (const name of ['Training', 'Drills']) await link(table, name).press('Enter')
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
  for (const name of ['Training', 'Drills']) await link(table, name).click()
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
  await expect(button(table, 'Other drills')).toBeVisible()
  expect(sql("SELECT mistakes <> '[]' FROM answers")).toEqual([[1]])
})

test.describe('by touch', () => {
  test.use({ hasTouch: true })

  test('a seat is called, and a wrong call is looked at', async ({ table }) => {
    await startPayFirst(table)
    await play(table, sevenSeats())
    const pad = table.locator('.pad')
    for (const name of [/^Pay/, /^1$/, /^hundred/]) await tapAfresh(button(pad, name))
    await expect(part(table, 'verdict')).toContainText('✓ Right')
    await tapAfresh(button(pad, /^Take/))
    await expect(part(table, 'verdict')).toContainText(/Not right.*Seat 3/s)
    await tapAfresh(button(pad, 'show the payout'))
    await expect(part(table, 'bet-by-bet')).toContainText('pay 15')
  })

  test('a payout is cut in chips, and the books are not touched', async ({ table, sql }) => {
    for (const name of ['Training', 'Drills']) await link(table, name).tap()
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
    await expect(table.getByText('Aoi · Question 2 of 10 · 1 right')).toBeVisible()
    expect(sql('SELECT count(*) FROM rounds')).toEqual([[0]])
  })
})
