import { DECK } from '#core/cards/card.ts'
import { expect, test } from './support/fixtures.ts'
import { keys, play } from './support/keys.ts'
import { byKeys, byTouch, dealOn, startSitting } from './support/practice.ts'
import { button, link, part, sign } from './support/screen.ts'

test.describe.configure({ mode: 'parallel' })

const WITH_A_FAULT = {
  Players: '3',
  'Things go wrong': 'In 1 round of 4',
  Level: '2 · No prompts',
  rounds: 4,
}

async function expectPerfect(page, faults = '1 / 1') {
  await expect(part(page, 'accuracy')).toHaveText('100%')
  await expect(part(page, 'faults')).toHaveText(faults)
}

for (const Game of ['Hold’em Bonus', 'Indian Poker']) {
  test(`a sitting of ${Game} by keys`, async ({ table: page, sql }) => {
    await startSitting(page, { ...WITH_A_FAULT, Game })
    await dealOn(page, sql, byKeys)
    await expectPerfect(page)
  })

  test.describe(() => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } })

    test(`a sitting of ${Game} by touch, on a phone`, { tag: '@long' }, async ({ table: page, sql }) => {
      test.slow()
      await startSitting(page, { ...WITH_A_FAULT, Game })
      await dealOn(page, sql, byTouch, async () => {
        const overflow = await page
          .locator('.desk')
          .evaluate((desk) => desk.scrollHeight - desk.clientHeight + desk.scrollWidth - desk.clientWidth)
        expect(overflow).toBe(0)
      })
      await expectPerfect(page)
    })
  })
}

test('a newcomer starts from the home page, slips, pauses, and tries the hand again', async ({
  table: page,
  sql,
}) => {
  await link(page, 'Training').click()
  await page.getByLabel('Name').fill('Mika')
  await play(page, keys('⏎'))
  await part(page, 'advice').getByRole('button').first().click()
  await expect(part(page, 'hint')).toContainText('No more bets')
  await expect(page.locator('[data-bet=ante] .pile').first()).toHaveText('')
  await play(page, keys('d'))
  await expect(page.getByRole('alert')).toContainText('Dealt before betting was closed')
  await dealOn(page, sql, byKeys, (procedure) => (procedure.scene.dealer.length > 0 ? 'stop' : undefined))

  await play(page, keys('⎋'))
  await expect(page.locator('[data-seat]')).toHaveCount(0)
  await page.reload()
  await button(page, 'End the sitting').click()
  await link(page, 'Replay').click()
  await expect(part(page, 'moment')).toHaveText('Deal')
  await link(page, 'Back to the summary').click()
  await button(page, 'Try this hand again').click()
  await part(page, 'progress').waitFor()
  await dealOn(page, sql, byKeys)
  await expect(part(page, 'accuracy')).toHaveText('100%')
})

test('with real cards, they are keyed as at the table', async ({ table: page, sql }) => {
  await startSitting(page, { Players: '2', rounds: 1, way: 'With real cards' })
  await expect(page.locator('[data-duty=burn]')).toHaveCount(0)
  await dealOn(
    page,
    sql,
    byKeys,
    undefined,
    DECK.filter((_, code) => code % 3 === 0),
  )
  await expect(part(page, 'accuracy')).toHaveText('100%')
})

test('an instructor sets a sitting as a test, and its result has the summary', async ({
  table: page,
  sql,
}) => {
  await page.evaluate(() => (location.hash = '/training/test'))
  await page.getByLabel('Trainee').fill('Ren')
  await page.getByLabel('Kind of test').selectOption('A sitting at the practice table')
  await page.getByLabel('How many').fill('1')
  await page.getByLabel('Players').selectOption('1')
  await button(page, 'Start the test').click()
  await sign(page)
  await page.locator('[data-seat]').waitFor()
  await expect(button(page, 'Pause')).toHaveCount(0)
  await dealOn(page, sql, byKeys)
  await expect(part(page, 'verdict')).toHaveText('Passed (100%)')
  await expect(part(page, 'skills')).toContainText('Procedure')
})

test('a set of drills ends after ten, and a miss can be tried again for no record', async ({
  table: page,
  sql,
}) => {
  await page.evaluate(() => (location.hash = '/training/drills?name=Mika&drill=stack'))
  for (let nth = 1; nth <= 10; nth++) {
    await page.getByText(`Question ${nth} of 10`).waitFor()
    await part(page, 'ask').waitFor()
    await play(page, keys('1⏎'))
    await button(page, nth < 10 ? 'Next question' : 'See how it went').click()
  }
  await expect(part(page, 'skills')).toContainText('0/10')
  await button(page, 'Try it again').first().click()
  await part(page, 'ask').waitFor()
  await play(page, keys('1⏎'))
  await button(page, 'See how it went').click()
  await expect(button(page, 'Try it again')).toHaveCount(10)
  expect(sql('SELECT count(*) FROM answers')).toEqual([[10]])
})
