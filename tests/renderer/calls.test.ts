import { expect, test } from 'vitest'
import { shallowRef } from 'vue'
import { mistakesIn, roundQuestion } from '#core/games/drills.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { Asking } from '#renderer/ui/questions/asking.ts'
import { quizOn } from '#renderer/ui/questions/quiz.ts'
import { ante, cards, FLUSH_ROUND } from '../support/holdem.ts'
import { typist } from './support/desk.ts'

/** The dealer has a pair. Seat 1 wins 125, its Ante too, and seat 2 loses. */
const RIGHT = '2 1 1 125⏎ 2'

function questionOn(facts) {
  const { rules, chips } = DEFAULT_SETTINGS
  return roundQuestion({ game: 'holdem-bonus', rules: rules['holdem-bonus'], steps: [facts] }, chips)
}

function trainee(submit = async () => {}, keeping?, currency = 'chips') {
  const question = shallowRef(questionOn(FLUSH_ROUND))
  const asking = new Asking(() => question.value && quizOn(question.value, currency), submit, keeping)
  return { question, asking, press: typist(asking) }
}

test('the trainee makes every call, and hands them in once', async () => {
  const handedIn = []
  const { question, press } = trainee(async (answers) => void handedIn.push(answers))
  await press(RIGHT)
  expect(handedIn.map((answers) => mistakesIn(question.value, answers))).toEqual([[]])
})

test('the trainee does not answer an amount with a spare Enter', async () => {
  const { asking, press } = trainee()
  await press('2 1 1 ⏎')
  expect(asking.ask.value).toMatchObject({ name: 'main', seat: 1 })
})

test('the trainee takes back a digit, and then the call before', async () => {
  const { asking, press } = trainee()
  await press('2 1 1 9⌫')
  expect(asking.ask.value).toMatchObject({ name: 'main' })
  await press('⌫')
  expect(asking.ask.value).toMatchObject({ name: 'ante' })
})

test('the trainee may make the last call again after a failed write', async () => {
  const { asking, press } = trainee(() => Promise.reject(new Error('disk full')))
  await expect(press(RIGHT)).rejects.toThrow('disk full')
  expect(asking.ask.value).toMatchObject({ name: 'outcome', seat: 2 })
})

test('the trainee starts again when a card changes', async () => {
  const { question, asking, press } = trainee()
  await press('2 1')
  question.value = questionOn([...FLUSH_ROUND, ...cards('dealer', 'As')])
  expect(asking.ask.value).toMatchObject({ name: 'dealer-hand' })
})

test('the trainee goes on from the calls made in another window', async () => {
  const kept = shallowRef(null)
  const keeping = { kept: () => kept.value, keep: async (answers, ms) => void (kept.value = { answers, ms }) }
  const [here, there] = [trainee(undefined, keeping), trainee(undefined, keeping)]
  await there.press('2 1')
  expect(here.asking.ask.value).toMatchObject({ name: 'ante', seat: 1 })
})

test('a fraction of a yen is refused as a call, unless a stake has one', async () => {
  const { question, asking, press } = trainee(undefined, undefined, 'JPY')
  await expect(press('2 1 1 12.5⏎')).rejects.toThrow('bad-amount.yen')
  expect(asking.ask.value).toMatchObject({ name: 'main', seat: 1 })

  question.value = questionOn([...FLUSH_ROUND, ante(1, 2.5)])
  await press('2 1 1 12.5⏎')
  expect(asking.ask.value).toMatchObject({ name: 'outcome', seat: 2 })
})

test.each([
  ['2.5k', '250000'],
  ['3/', '300000'],
  ['12h', '120000'],
])('%s ends an amount as it ends a bet', async (keys, amount) => {
  const { asking, press } = trainee(undefined, undefined, 'JPY')
  await press(`2 1 1 ${keys}`)
  expect(asking.calling.value.answers['main 1']).toEqual([amount])
})

test('a stray key spoils the amount, so that the Enter after it answers nothing', async () => {
  const { asking, press } = trainee()
  await expect(press('2 1 1 12q')).rejects.toThrow('bad-amount.stray')
  await expect(press('5')).rejects.toThrow('bad-amount.stray')
  await expect(press('⏎')).rejects.toThrow('bad-amount.stray')
  expect([asking.ask.value.name, asking.calling.value.typed]).toEqual(['main', ''])
})
