import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './support/fixtures.ts'
import { bet, board, chooseWay, circles, dealerShows, show } from './support/holdem-bonus.ts'
import { keys, padKeys, play } from './support/keys.ts'
import { button, part, prompt } from './support/screen.ts'
import {
  deal,
  enter,
  openRuling,
  openVoid,
  stepBack,
  switchGame,
  toggleReplay,
  undo,
} from './support/table.ts'

const dialog = (page) => page.getByRole('dialog')
const answers = (page) => dialog(page).getByRole('group').getByRole('button')

async function ask(page, opening, ...moves) {
  await play(page, opening)
  await dialog(page).waitFor()
  await play(page, moves)
}

async function record(page) {
  await play(page, enter())
  await dialog(page).waitFor({ state: 'detached' })
}

async function dealUnfollowed(page) {
  await chooseWay(page, 'bonuses-first')
  await play(page, bet(1, 25), bet(2, 10, 5), bet(3, 10), deal())
}

test('a card that a ruling cannot be about is refused aloud, and its rank is not kept', async ({ table }) => {
  await dealUnfollowed(table)
  await play(table, board('Kh 8h 3h'))
  // A card, drawn and seen, before the flop.
  await ask(table, openRuling(), keys('2 5 1 kh'))
  await expect(dialog(table).getByRole('alert')).toContainText('It cannot be K♥')
  await play(table, keys('s'))
  await expect(part(table, 'ruling')).toHaveCount(0)
  await play(table, keys('qs'))
  await expect(part(table, 'said')).toContainText('Q♠')
  await expect(dialog(table).getByRole('alert')).toHaveCount(0)
})

test('a turn dealt early is ruled on from the number pad, and replays where it happened', async ({
  table,
  sql,
}) => {
  await dealUnfollowed(table)
  // A card, dealt too early, the turn. Seat 1 had bet; seat 2 had not checked, but had yet to act; seat 3 had folded.
  await ask(table, openRuling(), padKeys('2 7 2  2 1-5 0'))
  await expect(part(table, 'ruling')).toHaveText(/Void: Seat 2\. The others play on\.\s*Seat 2: refund 35/)
  await record(table)
  await play(
    table,
    board('Kh 8h 3h 9s 2c'),
    undo(),
    board('2d'),
    dealerShows('Ks Qd'),
    circles('both'),
    show('Jh 4h'),
  )
  await expect(part(table, 'main')).toContainText('Next round')
  await part(table, 'main').click()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT seat, outcome, net FROM seats')).toEqual([
    [1, 'win', 12_500],
    [2, 'void', 0],
    [3, 'fold', -1000],
  ])

  await play(table, toggleReplay())
  await expect(part(table, 'way')).toHaveText('Keyed at the showdown')
  await play(table, stepBack(5))
  await expect(part(table, 'moment')).toContainText('dealt too early')
  const picture = table.locator('.picture')
  await expect(picture.getByRole('img', { name: 'king of hearts' }).first()).toBeVisible()
  await expect(picture.getByRole('img', { name: '9 of spades' })).toHaveCount(0)
  await button(table, 'As keyed').click()
  await expect(button(table, /2♣.*undone/)).toBeVisible()
})

test('step by step, only what can have happened is offered, and a second card face up voids the round', async ({
  table,
}) => {
  await play(table, bet(1, 25))
  await ask(table, openRuling(), keys('2'))
  await expect(answers(table)).toHaveText([/Marked or foreign card/])
  await play(table, undo(), undo())
  await dialog(table).waitFor({ state: 'detached' })
  await play(table, deal())
  await ask(table, openRuling(), keys('2 2 5s'))
  await expect(part(table, 'ruling')).toHaveText('Discard 5♠. Play on.')
  await record(table)
  await ask(table, openRuling(), keys('2 2 5s 6s'))
  await expect(part(table, 'ruling')).toContainText('That is the second card face up. Void the round.')
})

test('a void at the showdown returns the bets that were never keyed', async ({ table }) => {
  await dealUnfollowed(table)
  await ask(table, openVoid())
  await button(dialog(table), 'Misdeal').click()
  await button(dialog(table), 'Next').click()
  await part(table, 'said').waitFor()
  await play(table, keys('4 b f c'))
  await expect(part(table, 'ruling')).toHaveText(/1: refund 125.*2: refund 15.*3: refund 30/)
  await record(table)
  await expect(prompt(table)).toContainText('refund')
})

test('Indian Poker asks in the same way', async ({ table }) => {
  await play(table, switchGame(), keys('1 2'), deal())
  await ask(table, openRuling(), keys('2 1'), undo(), keys('2'))
  await expect(part(table, 'said')).toHaveText('A player saw their own card › Seat 2')
  await record(table)
  await expect(part(table, 'why')).toContainText('No stack changes')
})

test.describe('by touch, in Japanese, on a small screen', () => {
  test.use({ locale: 'ja-JP', viewport: { width: 1024, height: 768 }, hasTouch: true })

  test('each question fits, and that for a seat passes axe', async ({ table }) => {
    await dealUnfollowed(table)
    await ask(table, openRuling())
    for (const answer of [/^2/, /ディーラーのカード/, /ターンの後/, /^6/, /^0/, /^5/, /裁定を記録/]) {
      const overflows = (all) => all.filter((each) => each.scrollHeight > each.clientHeight + 1).length
      expect(
        await table.locator('[role=dialog], [role=dialog] :is(div, button)').evaluateAll(overflows),
      ).toBe(0)
      if (answer.test('5'))
        expect((await new AxeBuilder({ page: table }).include('[role=dialog]').analyze()).violations).toEqual(
          [],
        )
      await dialog(table).getByRole('button', { name: answer }).tap()
    }
    await expect(dialog(table)).toHaveCount(0)
  })
})
