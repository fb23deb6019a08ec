import { expect } from '@playwright/test'
import { keyOf } from '#core/drills/answers.ts'
import { practiceOf } from '#core/games/practice.ts'
import { makeAmount } from '#core/money/money.ts'
import { asksOnStopping } from '#core/practice/stopping.ts'
import { houseOf, playRound } from '#core/school/practice-rounds.ts'
import { settingsSchema } from '#core/table/settings.ts'
import { keyFor } from '#renderer/ui/questions/calling.ts'
import { rightAct } from '../../support/practice.ts'
import { keys, play } from './keys.ts'
import { button, part, seat } from './screen.ts'

const DUTY_KEYS = { close: 'n', deal: 'd', burn: 'b', turn: 't', open: 'o', sweep: 's' }

/** The latest sitting's round, from the ledger: a test may look at the answers, which the screen is never given. */
export function roundInHand(sql) {
  const [row] =
    sql(`SELECT round, plan, settings, (SELECT count(*) FROM practice_rounds) FROM practices_in_hand
    JOIN practices USING (id) JOIN settings ON settings.id = settings_id ORDER BY practices.id DESC`)
  if (!row) return null
  const [round, { game }, stored, rounds] = row.map((each) => JSON.parse(each))
  const settings = settingsSchema.parse(stored)
  return {
    ...playRound(game, settings, round),
    ...houseOf(game, settings),
    game,
    at: `${rounds} ${round.acts.length}`,
  }
}

function answered(round, { type, answers }) {
  const { procedure, game } = round
  const asks = type === 'stop' ? asksOnStopping(practiceOf(game), procedure.scene) : procedure.due().asks
  return asks
    .filter((ask) => answers[keyOf(ask)])
    .map((ask) => {
      const answer = answers[keyOf(ask)]
      return { ask, answer, ends: ask.input === 'pick' || (ask.input !== 'choice' && !isNaN(answer[0])) }
    })
}

export async function byKeys(page, round, act) {
  if (act.type === 'duty') return play(page, DUTY_KEYS[act.duty])
  if (act.type === 'seat') return play(page, `${act.seat}`)
  if (act.type === 'cards') return play(page, keys(act.cards.join('').toLowerCase()))
  const calls = answered(round, act).map(({ ask, answer, ends }) => [
    ask.input === 'amount'
      ? keys(makeAmount(answer[0]))
      : answer.map((each) => keyFor(round, ask, each).toLowerCase()),
    ends ? 'Enter' : [],
  ])
  return play(page, act.type === 'stop' ? 'x' : [], calls)
}

/** Two quick taps on one spot are a bounce. A phone has no bare corner, so the prompt is touched in between. */
async function tapAfresh(target) {
  await part(target.page(), 'prompt').tap()
  await target.tap()
}

export async function byTouch(page, round, act) {
  if (act.type === 'duty') return tapAfresh(page.locator(`[data-duty=${act.duty}]`))
  if (act.type === 'seat') return tapAfresh(seat(page, act.seat).getByRole('button'))
  if (act.type === 'cards') return tapAfresh(page.locator(`[data-pad="${act.cards[0]}"]`))
  if (act.type === 'stop') await tapAfresh(button(page, 'Stop the game'))
  for (const { ask, answer, ends } of answered(round, act)) {
    const targets =
      ask.input === 'amount'
        ? [...makeAmount(answer[0])].map((name) => page.getByRole('button', { name, exact: true }))
        : answer.map((each) => page.locator(`[data-option="${each}"]`))
    for (const target of ends ? [...targets, part(page, 'main')] : targets) await tapAfresh(target)
  }
}

/** Deals rightly until the sitting ends, or `choose` says `stop`. It may also give another act. */
export async function dealOn(page, sql, by, choose = () => undefined, deck = []) {
  for (let round = roundInHand(sql); round; round = roundInHand(sql)) {
    await expect(page.locator('[data-at]')).toHaveAttribute(
      'data-at',
      new RegExp(` ${round.at.split(' ')[1]}$`),
    )
    const act = (await choose(round.procedure)) ?? rightAct(round.procedure, deck)
    if (act === 'stop') return
    await by(page, round, act)
    await expect.poll(() => roundInHand(sql)?.at, { intervals: [10] }).not.toBe(round.at)
  }
}

/** `choices` are the form's own labels and options. */
export async function startSitting(page, { rounds, way = 'On screen', ...choices }) {
  await page.evaluate(() => (location.hash = '/training/practice'))
  await button(page, way).click()
  await page.getByLabel('Who is practising?').fill('Mika')
  for (const [name, option] of Object.entries(choices))
    await page.getByRole('combobox', { name }).selectOption({ label: option })
  await page.getByLabel('How long').fill(`${rounds}`)
  await page.getByLabel('Seed').fill('5')
  await button(page, 'Start dealing').click()
  await part(page, 'progress').waitFor()
}
