import { SEATS } from '#core/round/seat.ts'
import { expect, test } from './support/fixtures.ts'
import {
  act,
  endMatch,
  giveButton,
  leave,
  newPlayers,
  openAgreement,
  openRejoin,
  reveal,
  sit,
  topUp,
} from './support/indian-poker.ts'
import { keys, play } from './support/keys.ts'
import { button, link, part, prompt, seat, tapAnswer, tapCards } from './support/screen.ts'
import { deal, enter, openRuling, pickSeat, stepBack, switchGame, undo } from './support/table.ts'

test.use({ hasTouch: true })

async function expectFirstCase(table) {
  await expect(prompt(table)).toHaveText('Seat 1 wins the pot of 7')
  await expect(part(table, 'stack')).toHaveText(['15', '8', '9', '8'])
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Ready to deal')
  await expect(part(table, 'stack')).toHaveText(['15', '8', '9', '8'])
  await expect(seat(table, 1).getByRole('img', { name: 'Button' })).toBeVisible()
  await link(table, 'History').tap()
  await table.locator('[data-round="1"]').tap()
  await expect(seat(table, 1)).toContainText('Gets 7')
}

test('a checker answers the later bet and wins, by keyboard', async ({ table }) => {
  await play(table, switchGame(), sit(1, 2, 3, 4), deal(), act('check bet fold call call'))
  await play(table, reveal('Ah Ks 6c'), pickSeat(3), reveal('9d'))
  await expectFirstCase(table)

  await expect(table.locator('.screen-only .entries')).toContainText('Seat 1: A♥')
  await button(table, 'Pick seat 1').tap()
  await button(table, 'View as this seat').tap()
  await expect(table.locator('.screen-only', { has: part(table, 'moment') })).not.toContainText('A♥')
  await play(table, stepBack(6))
  await expect(table.locator('.felt [data-card]')).toHaveCount(3)
  await expect(seat(table, 1).locator('[data-card]')).toHaveCount(0)

  await link(table, 'What if').tap()
  await expect(part(table, 'verdict')).toContainText('Seat 1: receives 7, gain +5, stack 15')
  await button(table, 'Seat 1 Out').tap()
  await expect(part(table, 'verdict')).toContainText('Seat 2 wins the pot of 7')
})

test('the same by taps', async ({ table }) => {
  await part(table, 'game').tap()
  await expect(prompt(table)).toHaveText('Seat the players')
  for (const number of [1, 2, 3, 4]) await button(table, `Pick seat ${number}`).tap()
  await expect(part(table, 'stack')).toHaveCount(4)
  for (const name of ['Deal Enter', 'Check C', 'Bet 1', 'Fold F', 'Call 1', 'Call 1'])
    await tapAnswer(button(table, name))
  await tapCards(table, 'Ah Ks 6c')
  await expectFirstCase(table)
})

test('giving a seat the button keeps the top-up that was typed for it', async ({ table }) => {
  await play(table, switchGame(), sit(1, 2), topUp(1, 5), giveButton())
  await expect(seat(table, 1).getByRole('img', { name: 'Button' })).toBeVisible()
  await expect(part(table, 'stack')).toHaveText(['15', '10'])
})

test('a seen card voids the round, which then asks for no card and is dealt again', async ({ table }) => {
  await play(table, switchGame(), sit(1, 2), deal(), act('bet'), openRuling())
  await table.getByRole('dialog').waitFor()
  await play(table, keys('22'))
  await table.getByRole('dialog').getByRole('button', { name: 'Record' }).click()
  await expect(part(table, 'why')).toContainText('No stack changes')
  await button(table, 'Pick seat 1').tap()
  await expect(table.getByRole('alert')).toBeVisible()
  await expect(part(table, 'why')).toBeVisible()
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Ready to deal')
  await expect(part(table, 'stack')).toHaveText(['10', '10'])
  await expect(seat(table, 2).getByRole('img', { name: 'Button' })).toBeVisible()
})

test('a correction offers no change to the rules of the live table', async ({ table }) => {
  await play(table, switchGame(), sit(1, 2), deal(), act('bet fold'))
  await expect(prompt(table)).toHaveText('Seat 1 wins the pot of 2')
  await button(table, 'Next round').tap()
  await link(table, 'History').tap()
  await table.locator('[data-round="1"]').tap()
  await link(table, 'Correct or void').tap()
  await prompt(table).waitFor()
  await play(table, undo(), undo(), undo())
  await expect(prompt(table)).toHaveText('Ready to deal')
  await expect(button(table, 'Agree the rules')).toHaveCount(0)
})

test('a card that was keyed on the wrong seat is moved', async ({ table }) => {
  await play(table, switchGame(), sit(1, 2), deal(), act('check check'), reveal('2h 2h'))
  await button(table, 'Move it here').tap()
  await play(table, reveal('3d'))
  await expect(seat(table, 2).locator('[data-card="2h"]')).toBeVisible()
  await expect(prompt(table)).toHaveText('Seat 1 wins the pot of 2')
})

test('the standings show everyone when leavers make more than seven', async ({ table }) => {
  await table.setViewportSize({ width: 1024, height: 768 })
  await play(table, switchGame(), sit(...SEATS), deal(), act('bet fold fold fold fold fold fold'))
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Ready to deal')
  await play(table, leave(...SEATS), sit(...SEATS), deal(), act('bet fold fold fold fold fold fold'))
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Ready to deal')
  await play(table, openAgreement())
  await table.getByRole('dialog').getByLabel('Rounds').fill('2')
  await play(table, enter())
  const entries = part(table, 'standings').getByRole('listitem')
  await expect(entries).toHaveCount(14)
  for (const entry of await entries.all()) await expect(entry).toBeInViewport({ ratio: 1 })
})

test('a player comes back to their stack, the match is ended, and a new group starts afresh', async ({
  table,
}) => {
  await play(table, switchGame(), sit(1, 2, 3), deal(), act('bet fold fold'))
  await button(table, 'Next round').tap()
  await expect(prompt(table)).toHaveText('Ready to deal')
  await play(table, leave(1), sit(5))
  await expect(table.getByText('Seat 5 has a fresh stack')).toBeVisible()
  await play(table, openRejoin())
  await expect(table.getByRole('radio', { name: 'The player who left seat 1' })).toBeFocused()
  await play(table, enter())
  await expect(part(table, 'stack')).toHaveText(['9', '9', '12'])
  await table.getByRole('dialog').waitFor({ state: 'detached' })

  await play(table, endMatch())
  await expect(part(table, 'standings').getByRole('listitem')).toContainText(['+2', '−1', '−1'])
  await expect(part(table, 'standings').getByRole('listitem')).toContainText(['#1', '#2', '#2'])
  await play(table, newPlayers())
  await expect(prompt(table)).toHaveText('Seat the players')
  await play(table, sit(1, 2))
  await expect(part(table, 'stack')).toHaveText(['10', '10'])
  await expect(table.getByText('Round 1 of 10')).toBeVisible()
})
