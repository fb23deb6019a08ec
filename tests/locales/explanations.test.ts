import { expect, test } from 'vitest'
import { generate, mistakesIn, roundQuestion } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { hasFolded } from '#core/games/holdem-bonus/play/felt.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { seated } from '#core/round/seat.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { wordSolution } from '#locales/games/games.ts'
import { translator } from '#locales/phrases/translator.ts'
import { wordMistake } from '#locales/records/training.ts'
import { bonus, FLUSH_ROUND } from '../support/holdem.ts'
import { rightAnswers } from '../support/right-answers.ts'

const [en, ja] = [translator('en'), translator('ja')]
const drill = (name, seed = 1) => generate({ drill: name, hard: 'plain', level: 1, seed }, DEFAULT_SETTINGS)

function explained(question, slips, t = en) {
  const mistakes = mistakesIn(question, { ...rightAnswers(question), ...slips })
  return mistakes.map((mistake) => wordMistake(t, question, mistake)).join(' | ')
}

const ROUND = roundQuestion(
  { game: 'holdem-bonus', rules: DEFAULT_RULES, steps: [[...FLUSH_ROUND, bonus(2, 5)]] },
  [],
)

test.each([
  [{ 'bonus 2': ['1500'] }, /^A losing Bonus paid. Overpaid by 20. That is 15 paid and 5 not taken./],
  [{ 'outcome 1': ['lose'] }, /Underpaid by 250. That is 125 taken and 125 not paid./],
  [{ 'ante 1': ['no'] }, /^Wrong call on the Ante. King-high flush beats .* the Ante pays on/],
  [{ 'main 1': ['10000'] }, /miscounted. Underpaid by 25. .* is Ante 25 \+ Flop 50 \+ Turn 25 \+ River 25.$/],
  [{ 'dealer-hand': ['flush'] }, /^Hand misnamed. Dealer: pair of kings \(K. K. Q. 9. 8.\).$/],
])('%j at the table is explained as %s', (slips, words) => {
  expect(explained(ROUND, slips)).toMatch(words)
})

test('a losing Bonus that was paid is not blamed on the odds in Japanese either', () => {
  expect(explained(ROUND, { 'bonus 2': ['1500'] }, ja)).toContain('外れたボーナスに配当')
})

test('a cut says when only its number of chips is wrong, and what the chips cannot make', () => {
  const cut = { ...drill('cut'), amount: 1000, chips: [100, 500].map((value) => ({ value, colour: 'red' })) }
  expect(explained(cut, { chips: Array(10).fill('100') })).toContain('The amount is right')
  expect(explained(cut, { chips: ['500'] })).toBe('Chips cut wrongly. Underpaid by 5.')
  expect(wordSolution(en, { ...cut, amount: 1050 })).toEqual([
    '10 is 5 × 2, in the fewest chips.',
    'These chips cannot make the last 0.50.',
  ])
})

test('a pot given to the wrong seat says who does not win', () => {
  const pot = drill('pot')
  const loser = ['1', '2', '3'].find((seat) => !rightAnswers(pot).winners.includes(seat))
  expect(explained(pot, { winners: [loser], [`share ${loser}`]: ['100'] })).toContain(
    `Seat ${loser}: Pot paid wrongly. Overpaid by 1. This seat does not win.`,
  )
})

test('a ruling says that the others play on only when someone does', () => {
  const endings = Array.from({ length: 600 }, (_, seed) => drill('ruling', seed)).flatMap((question) => {
    const felt = feltOf(question)
    const { verdict, voids } = rulingOn(felt, question.report)
    const others = seated(felt.seats).filter(({ seat }) => !voids.includes(seat))
    const left = others.length === 0 ? 'nobody' : others.every(hasFolded) ? 'folds' : 'players'
    return verdict === 'void-seats' ? [`${left}: ${wordSolution(en, question)[0].split('. ')[1]}`] : []
  })
  expect(new Set(endings)).toEqual(
    new Set([
      'players: The others play on.',
      'folds: The others have folded, and their folds stand.',
      'nobody: That is every seat, so the round is over.',
    ]),
  )
})
