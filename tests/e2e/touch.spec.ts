import { expect, test } from './support/fixtures.ts'
import { SEVEN } from './support/holdem-bonus.ts'
import { button, part, prompt, seat, tapAnswer, tapCards } from './support/screen.ts'

test.use({ hasTouch: true })

const STAKES = [
  [[25], [5]],
  [[5, 5]],
  [[5, 5], [5]],
  [[5, 5, 5, 5]],
  [
    [25, 25],
    [5, 5],
  ],
  [[5, 5, 5]],
  [[25], [5]],
]

async function expectLargeTargets(page) {
  // Found and measured in one step: a button that a redraw removed in between would measure nothing.
  const small = await page.evaluate(() =>
    [...document.querySelectorAll('button, a')]
      .filter(
        (target) =>
          Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 43.99,
      )
      .map((target) => target.outerHTML),
  )
  expect(small).toEqual([])
}

test('a seven-seat round by taps alone', async ({ table, sql }) => {
  const tapChips = async (chips) => {
    for (const chip of chips) await table.getByRole('button', { name: `+ ${chip}`, exact: true }).tap()
  }
  const tapDecisions = async (words) => {
    for (const word of words.split(' '))
      await tapAnswer(table.locator(word === 'bet' ? '.pad .go' : '.pad .stop'))
    await expect(table.locator('[data-pad=As]')).toBeVisible()
  }

  for (const [index, [ante, bonus]] of STAKES.entries()) {
    await button(table, `Pick seat ${index + 1}`).tap()
    await tapChips(ante)
    if (bonus) await button(table, 'Set, then Bonus').tap()
    await tapChips(bonus ?? [])
  }
  await expectLargeTargets(table)
  await tapAnswer(button(table, 'Set Enter'))
  await tapAnswer(button(table, 'Deal Enter'))
  await tapDecisions('bet bet fold bet bet bet bet')
  await tapCards(table, 'Kh 9h 8c')
  await tapDecisions('bet check check check bet bet')
  await tapCards(table, 'Kh')
  await expect(table.getByRole('alert')).toContainText('K♥ is already in use')
  await expect(button(table, 'Move it here')).toBeVisible()
  await tapCards(table, '7h')
  await tapDecisions('bet bet check check bet check')
  await tapCards(table, '2d Kc Jd Ah Qh Js 9c')
  await expectLargeTargets(table)
  await button(table, 'Undo').tap()
  await tapCards(table, 'Tc 3s 3d 5c 2c 4s 4d Kd Jc Ks Qd')

  await seat(table, 2).locator('[data-test=main-bets]').tap({ force: true })
  await expect(prompt(table)).toHaveText('Seat 2: pay 30')
  await expect(part(table, 'cut')).toHaveText(['5×4', '5×2'])
  await expectLargeTargets(table)
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Place your bets')
  expect(sql('SELECT seat, net FROM seats')).toEqual(SEVEN.nets)
})
