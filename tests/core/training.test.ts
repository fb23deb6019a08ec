import { hash } from 'node:crypto'
import phe from 'phe'
import { describe, expect, test } from 'vitest'
import { SKILLS } from '#core/drills/skills.ts'
import { readinessOf } from '#core/school/advice.ts'
import { standardSchema } from '#core/school/standard.ts'
import { percentOf } from '#core/school/tally.ts'
import { Random } from '#core/base/random.ts'
import { generate, mistakesIn, roundQuestion, solutionOf } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { dealOfKind, HARD_KINDS } from '#core/games/holdem-bonus/drills/hard-deals.ts'
import { holdemBonus } from '#core/games/holdem-bonus/game.ts'
import { decisionOf } from '#core/games/holdem-bonus/play/felt.ts'
import { DEFAULT_RULES } from '#core/games/holdem-bonus/play/rules.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { seated } from '#core/round/seat.ts'
import { chooseRecipe, hotTopics, testRecipe } from '#core/school/choose.ts'
import { scoreOf } from '#core/school/table-test.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { wordSolution } from '#locales/games/games.ts'
import { translator } from '#locales/phrases/translator.ts'
import { reviewOf } from '#locales/records/review.ts'
import { wordVerdict } from '#locales/records/training.ts'
import { bonus, FLUSH_ROUND } from '../support/holdem.ts'
import { rightAnswers } from '../support/right-answers.ts'

const ODD_CHIPS = [500, 2000, 2500].map((value) => ({ value, colour: 'red' }))

const ranks = (cards) => cards.map((card) => '23456789TJQKA'.indexOf(card[0]))
const pairs = (cards) =>
  [...new Set(ranks(cards))].filter((rank) => ranks(cards).filter((each) => each === rank).length === 2)
const sets = (cards) =>
  ranks(cards)
    .filter((rank, index, all) => all.indexOf(rank) !== index)
    .sort((one, other) => other - one)
const worth = (...cards) => -phe.evaluateCards(cards.flat())
const named = (...cards) => phe.rankDescription[phe.rankCards(cards.flat())]
const paysBonus = (hole) => /^(.)\1$|A[KQJ]|[KQJ]A/.test(hole.map((card) => card[0]).join(''))

// Judged by phe and by counting, apart from the code that picks the deals.
const IS_OF_KIND = {
  plain: () => true,
  kicker: ({ board, hole, dealer }) =>
    named(board, hole) === named(board, dealer) &&
    worth(board, hole) !== worth(board, dealer) &&
    sets([...board, ...hole])[0] === sets([...board, ...dealer])[0] &&
    sets([...board, ...hole]).length > 0,
  'board-plays': ({ board, hole, dealer }) =>
    worth(board, hole) === worth(board) && worth(board, dealer) === worth(board),
  counterfeit: ({ board, hole }) =>
    pairs(hole).length === 1 && pairs(board).filter((rank) => rank > pairs(hole)[0]).length === 2,
  'three-pairs': ({ board, hole }) =>
    pairs([...board, ...hole]).length === 3 && named(board, hole) === 'Two Pair',
  wheel: ({ board, hole }) => worth(board, hole) === worth(['As', '2d', '3c', '4h', '5s']),
  'close-flush': ({ board, hole, dealer }) =>
    named(board, hole) === 'Flush' &&
    named(board, dealer) === 'Flush' &&
    worth(board, hole) !== worth(board, dealer),
  'ante-push': ({ board, hole, dealer }) =>
    named(board, hole) === 'Straight' && worth(board, hole) > worth(board, dealer),
  bonus: ({ hole }) => paysBonus(hole),
  'bonus-on-loss': ({ board, hole, dealer }) => paysBonus(hole) && worth(board, hole) < worth(board, dealer),
  'awkward-stakes': ({ board, hole, dealer }) => worth(board, hole) > worth(board, dealer),
}

test.each(HARD_KINDS)('deals made for "%s" really are of that kind, with no card twice', (kind) => {
  for (let seed = 0; seed < 40; seed++) {
    const deal = dealOfKind(kind, DEFAULT_RULES, new Random(seed))
    expect(IS_OF_KIND[kind](deal), JSON.stringify(deal)).toBe(true)
    expect(new Set(Object.values(deal).flat()).size).toBe(9)
  }
})

test('stakes stay awkward at a high minimum', () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    limits: { ...DEFAULT_SETTINGS.limits, ante: { min: 20_000, max: 500_000 } },
  }
  const recipes = Array.from({ length: 40 }, (_, seed) => ({
    drill: 'settle',
    hard: 'awkward-stakes',
    level: 1,
    seed,
  }))
  expect(
    new Set(recipes.map((recipe) => feltOf(generate(recipe, settings)).seats[1].ante)).size,
  ).toBeGreaterThan(20)
})

test('the Bonus drill, which shows no board, never blames a losing hand', () => {
  const question = generate({ drill: 'bonus', hard: 'bonus-on-loss', level: 1, seed: 1 }, DEFAULT_SETTINGS)
  expect(mistakesIn(question, { 'bonus 1': ['0'] })).toMatchObject([{ kind: 'bonus-missed' }])
})

test('awkward stakes need more than one kind of chip, and stay within the limits', () => {
  const settings = { ...DEFAULT_SETTINGS, ...STAKES_PRESETS.dollar }
  const antes = Array.from(
    { length: 40 },
    (_, seed) =>
      feltOf(generate({ drill: 'settle', hard: 'awkward-stakes', level: 1, seed }, settings)).seats[1].ante,
  )
  expect(antes.every((ante) => ante >= 500 && ante <= 50_000)).toBe(true)
  expect(antes.filter((ante) => ante % 500 !== 0).length).toBeGreaterThan(30)
})

test.each([1, 2, 3])(
  "at level %i every drill is legal play, takes the engine's answer, and can be explained",
  (level) => {
    const t = translator('en')
    for (let index = 0; index < 280; index++) {
      const question = generate(testRecipe(5, level, index), DEFAULT_SETTINGS)
      if (question.report) checkSteps(holdemBonus, question.rules, question.steps, [[question.report]])
      const answers = rightAnswers(question)
      expect(mistakesIn(question, answers), JSON.stringify(question)).toEqual([])
      expect(solutionOf(question)).toEqual(answers)
      const [{ rows }] = reviewOf(t, { question, answers, mistakes: [] })
      expect(wordSolution(t, question).length * rows.length).toBeGreaterThan(0)
    }
  },
)

test('a cut is right only in the fewest chips', () => {
  const cut = generate({ drill: 'cut', hard: 'plain', level: 1, seed: 1 }, DEFAULT_SETTINGS)
  const marked = (...chips) => mistakesIn({ ...cut, amount: 3000 }, { chips: chips.map(String) })
  expect(marked(2500, 500)).toEqual([])
  expect(marked(500, 500, 500, 500, 500, 500)).toEqual([{ kind: 'chips', difference: 0 }])

  const odd = { ...cut, amount: 4000, chips: ODD_CHIPS }
  expect(mistakesIn(odd, { chips: ['2000', '2000'] })).toEqual([])
  expect(mistakesIn(odd, { chips: ['2500', '500', '500', '500'] })).toEqual([
    { kind: 'chips', difference: 0 },
  ])
})

test.each([
  [DEFAULT_SETTINGS.chips, 'f83f413c18e91648'],
  [ODD_CHIPS, '13d1058c23d2f664'],
])('a seed gives the questions that it always has, whatever the chips (%#)', (chips, digest) => {
  const questions = [1, 2, 3].flatMap((level) =>
    Array.from({ length: 70 }, (_, index) => {
      const { drill, steps, amount, report } = generate(testRecipe(7, level, index), {
        ...DEFAULT_SETTINGS,
        chips,
      })
      return [drill, steps, amount, report]
    }),
  )
  expect(hash('sha256', JSON.stringify(questions)).slice(0, 16)).toBe(digest)
})

test('five cards are right only if they make the best hand', () => {
  const round = roundQuestion({ game: 'holdem-bonus', rules: DEFAULT_RULES, steps: [FLUSH_ROUND] }, [])
  const marked = (five) =>
    mistakesIn({ ...round, drill: 'name-hand' }, { hand: ['flush'], five: five.split(' ') })
  expect(marked('Kh Jh 8h 4h 3h')).toEqual([])
  for (const five of ['Kh Jh 9s 8h 4h', 'Kh Jh 8h 4h', 'Kh Jh 9s 8h 4h 3h'])
    expect(marked(five), five).toEqual([{ kind: 'five-cards', seat: 1 }])
})

describe('a pay-first round', () => {
  const question = roundQuestion(
    { game: 'holdem-bonus', rules: DEFAULT_RULES, steps: [[...FLUSH_ROUND, bonus(2, 5)]] },
    [],
  )

  test.each([
    [{ 'dealer-hand': ['two-pair'] }, [{ kind: 'hand-name' }]],
    [{ 'ante 1': ['no'], 'main 1': ['10000'] }, [{ kind: 'ante-not-paid', seat: 1, difference: -2500 }]],
    [{ 'ante 1': ['no'] }, [{ kind: 'ante-call', seat: 1 }]],
    [{ 'main 1': ['10000'] }, [{ kind: 'main-amount', difference: -2500 }]],
    [{ 'main 1': ['7500'] }, [{ kind: 'main-amount', difference: -5000 }]],
    [{ 'main 1': ['0'] }, [{ kind: 'main-amount', difference: -12_500 }]],
    [
      { 'ante 1': ['no'], 'main 1': ['9000'] },
      [{ kind: 'ante-call' }, { kind: 'main-amount', difference: -3500 }],
    ],
    [
      { 'outcome 2': ['win'], 'ante 2': ['no'], 'main 2': ['700'] },
      [{ kind: 'loss-paid', difference: 3700 }],
    ],
    [{ 'outcome 2': ['win'], 'ante 2': ['no'], 'main 2': ['0'] }, [{ kind: 'outcome', difference: 3000 }]],
    [{ 'bonus 2': ['700'] }, [{ kind: 'losing-bonus-paid', difference: 1200 }]],
    [{ 'main 1': ['12600'] }, [{ kind: 'main-amount', difference: 100 }]],
    [
      { 'outcome 2': ['tie'], 'bonus 2': ['1500'] },
      [
        { kind: 'loss-pushed', difference: 3000 },
        { kind: 'losing-bonus-paid', difference: 2000 },
      ],
    ],
  ])('answered with %j is marked', (slips, mistakes) => {
    expect(mistakesIn(question, { ...rightAnswers(question), ...slips })).toMatchObject(mistakes)
  })

  test('is read back as it was asked, beside what was right', () => {
    const answers = { ...rightAnswers(question), 'outcome 1': ['lose'] }
    const reviews = reviewOf(translator('en'), { question, answers, mistakes: mistakesIn(question, answers) })
    expect(
      reviews.map(({ title, hole, mistakes, rows }) => [
        `${title}: ${hole.join(' ')}`,
        ...rows.map(({ label, said, right }) => `${label}: ${said} | ${right}`),
        ...mistakes.map(({ kind }) => kind),
      ]),
    ).toEqual([
      ['Dealer: Ks Qd', 'Hand: Pair | Pair'],
      ['Seat 1: Jh 4h', 'Result: Lose | Win', 'Ante: null | It pays', 'Main bets: null | 125', 'win-taken'],
      ['Seat 2: 7c 6d', 'Result: Lose | Lose', 'Bonus: 0 | 0'],
    ])
  })
})

test('a kind of mistake comes back more often, until it stops', () => {
  const topic = { drill: 'who-wins', hard: 'counterfeit' }
  const share = (past) =>
    Array.from({ length: 200 }, (_, seed) => chooseRecipe(seed, 2, null, hotTopics(past))).filter(
      (recipe) => recipe.drill === topic.drill && recipe.hard === topic.hard,
    ).length
  const [miss, hit] = [
    { topic, mistakes: ['loss-paid'] },
    { topic, mistakes: [] },
  ]
  expect(share([])).toBeLessThan(15)
  expect(share([miss])).toBeGreaterThan(80)
  expect(share([{ ...miss, topic: null }])).toBeGreaterThan(80)
  expect(share([miss, hit, hit, hit])).toBe(share([]))
})

describe('a ruling', () => {
  const questions = Array.from({ length: 300 }, (_, seed) =>
    generate({ drill: 'ruling', hard: 'plain', level: 1, seed }, DEFAULT_SETTINGS),
  )

  test('is asked about an event that the scene bears out', () => {
    expect(questions.map(({ report }) => report.kind)).not.toContain('other')
    const misbets = questions
      .filter(({ report }) => report.kind === 'wrong-bet-size')
      .map((each) => decisionOf(feltOf(each).seats[each.report.seats[0]], each.report.street))
    expect(new Set(misbets)).toEqual(new Set(['bet']))
  })

  test('may be called a void round only if it voids every seat', () => {
    const marks = questions.flatMap((question) => {
      const felt = feltOf(question)
      const { verdict, voids } = rulingOn(felt, question.report)
      const right = mistakesIn(question, { verdict: ['void-round'] }).length === 0
      return verdict === 'void-seats' ? [`${voids.length === seated(felt.seats).length} ${right}`] : []
    })
    expect(new Set(marks)).toEqual(new Set(['true true', 'false false']))
  })
})

test.each([
  [4, null, true],
  [3, null, false],
  [5, { dealing: 2, bets: 2, announcing: 2, order: 1, chips: 1 }, true],
  [5, { dealing: 2, bets: 2, announcing: 1, order: 1, chips: 1 }, false],
])('at a pass mark of 80, %i of 5 right with procedure %j passes: %s', (right, procedure, passed) => {
  const plan = { kind: 'questions', length: 5, minutes: 10, passMark: 80 }
  const answers = Array(right).fill({ right: true, excusedAt: null })
  expect(scoreOf({ at: 0, plan, endedAt: 1, ending: 'finished', procedure }, answers).passed).toBe(passed)
})

test('a score shows as reaching a mark exactly when it does', () => {
  for (let outOf = 1; outOf <= 200; outOf++) {
    const wrongly = Array.from({ length: outOf + 1 }, (_, right) => right).filter((right) => {
      const shown = percentOf(right, outOf)
      return 100 * right < shown * outOf || 100 * right >= (shown + 1) * outOf
    })
    expect(wrongly).toEqual([])
  }
})

test('a test failed on procedure says so', () => {
  const score = { right: 5, outOf: 5, percent: 100, procedurePercent: 50, passed: false }
  expect(wordVerdict(translator('en'), { ending: 'finished', score })).toBe(
    'Not passed (100%, procedure 50%)',
  )
})

test('a trainee is ready only when up to the standard in every skill and in pace', () => {
  const standard = standardSchema.parse({})
  const skills = (percent, outOf = 10, ms = 1000) => SKILLS.map((skill) => ({ skill, percent, outOf, ms }))
  const sitting = (pace) => ({ plan: { game: 'holdem-bonus' }, pace })
  const cases = [
    [[]],
    [skills(0, 4)],
    [skills(89), sitting(30)],
    [skills(90), sitting(29)],
    [skills(90).slice(1), sitting(30)],
    [skills(90, 10, 60_000), sitting(30)],
    [skills(90), sitting(30)],
  ]
  expect(cases.map(([counts, last]) => readinessOf(counts, last, standard))).toEqual([
    'new',
    'under-way',
    'behind',
    'under-way',
    'under-way',
    'under-way',
    'ready',
  ])
})
