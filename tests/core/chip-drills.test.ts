import { expect, test } from 'vitest'
import { generate, mistakesIn, solutionOf } from '#core/games/drills.ts'
import { sum, units } from '#core/money/money.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'

const ONE_CHIP = { chips: [{ value: 100, colour: 'white' }] }
const questions = (drill) =>
  [...Object.values(STAKES_PRESETS), ONE_CHIP].flatMap((stakes) =>
    Array.from({ length: 90 }, (_, seed) =>
      generate({ drill, hard: 'plain', level: (seed % 3) + 1, seed }, { ...DEFAULT_SETTINGS, ...stakes }),
    ),
  )
const kinds = (question, answers) => mistakesIn(question, answers).map(({ kind }) => kind)

test.each(['stack', 'change'])('each question of %s has an answer, and one chip more is wrong', (drill) => {
  for (const question of questions(drill)) {
    const [[key, right]] = Object.entries(solutionOf(question))
    expect(kinds(question, { [key]: right })).toEqual([])
    const wrong = key === 'worth' ? [`${sum(question.pile) + 100}`] : [...right, '100']
    expect(kinds(question, { [key]: wrong })).toEqual([
      { worth: 'stack-misread', change: 'change', 'colour-up': 'chips' }[key],
    ])
  }
})

test('change is right in any chips from which the bet can be made', () => {
  const question = {
    ...questions('change')[0],
    chips: DEFAULT_SETTINGS.chips,
    pile: [units(100)],
    amount: units(10),
  }
  const giving = (...values) => kinds(question, { change: values.map((value) => `${units(value)}`) })
  expect(giving(25, 25, 25, 5, 5, 5, 5, 5)).toEqual([])
  expect(giving(25, 25, ...Array(10).fill(5))).toEqual([])
  expect(giving(25, 25, 25, 25)).toEqual(['change'])
})
