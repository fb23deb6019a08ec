import { unzipSync, strFromU8 } from 'fflate'
import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { keyOf } from '#core/drills/answers.ts'
import { generate, solutionOf } from '#core/games/drills.ts'
import { asksOnPaper, examRecipes } from '#core/school/exam.ts'
import { timeTaken } from '#core/school/table-test.ts'
import { DEFAULT_SETTINGS } from '#core/table/settings.ts'
import { readRoundInHand } from '#db/practices.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { playOf, practiceNumbered } from '#service/practice/sitting.ts'
import { rightAct } from '../support/practice.ts'
import { openTable } from '../support/table.ts'

const PLAN = { name: 'Week 3', minutes: 10, passMark: 80, level: 2, topics: { bonus: 6, 'who-wins': 4 } }
const MINUTE = 60_000

async function setExam(plan = PLAN, names = ['Aoi', 'Ben', '=Chika']) {
  const school = openTable()
  await school.unlock()
  return { school, exam: await school.run('exam.set', { plan, names }) }
}

/** Answers up to `most` questions, rightly unless `errs` on one. Returns them. */
async function sit(school, whose, { most = Infinity, errs = () => false } = {}) {
  await school.run('exam.start', whose)
  const asked = []
  for (let paper; (paper = await school.run('exam.paper', whose)).question && asked.length < most;) {
    const right = solutionOf(paper.question)
    const answers = errs(paper.question)
      ? Object.fromEntries(Object.keys(right).map((key) => [key, ['77700']]))
      : right
    await school.run('exam.answer', { ...whose, index: paper.answered, answers })
    asked.push(JSON.stringify(paper.question))
  }
  return asked
}

async function close(school, exam) {
  await school.unlock()
  await school.run('exam.close', exam)
  return school.run('exam.results', exam)
}

test('all get the same questions in different orders, and a retake gets others', async () => {
  const { school, exam } = await setExam()
  const [aoi, ben] = [await sit(school, { exam, name: 'Aoi' }), await sit(school, { exam, name: 'ben' })]
  expect(ben).not.toEqual(aoi)
  expect(ben.toSorted()).toEqual(aoi.toSorted())
  expect(aoi.filter((text) => JSON.parse(text).drill === 'bonus').length).toBe(6)
  await school.unlock()
  const printed = await school.run('exam.questions', exam)
  expect(printed.map((each) => JSON.stringify(each)).sort()).toEqual(aoi.toSorted())
  expect(await school.refusal('exam.set', { plan: PLAN, names: ['aoi'] })).toBe('exam.already-set')
  await close(school, exam)
  const retake = await school.run('exam.set', { plan: PLAN, names: ['Aoi'] })
  expect((await sit(school, { exam: retake, name: 'Aoi' })).filter((text) => aoi.includes(text))).toEqual([])
  expect(await school.refusal('exam.start', { exam: retake, name: 'Ben' })).toBe('exam.not-a-candidate')
})

test('nothing shows a mark or the seed until it is closed, and then the sheet has the most missed', async () => {
  const { school, exam } = await setExam()
  await sit(school, { exam, name: 'Aoi' })
  await sit(school, { exam, name: 'Ben' }, { errs: ({ drill }) => drill === 'bonus' })
  const [{ seed }] = school.rows('SELECT seed FROM exams')
  const reads = [
    ['exam.open'],
    ['exam.results', exam],
    ['exam.paper', { exam, name: 'Ben' }],
    ['test.result', 2],
  ]
  for (const read of [...reads, ['class.home', 'Ben'], ['class.progress', 'Ben'], ['table.view']])
    expect(JSON.stringify(await school.run(...read))).not.toMatch(
      new RegExp(`${seed}|"kind":"bonus|"right":(true|[1-9])`),
    )
  expect(await school.refusal('answer.read', 11)).toBe('training.nothing-asked')
  expect((await school.view()).test).toBeNull()

  const { candidates, missed } = await close(school, exam)
  expect(candidates.map(({ score }) => score && [score.percent, score.passed])).toEqual([
    [100, true],
    [40, false],
    null,
  ])
  expect(missed.map(({ question, wrong, outOf }) => [question.drill, wrong, outOf])).toEqual(
    Array(6).fill(['bonus', 1, 2]),
  )
  expect((await school.run('class.progress', 'Ben')).lastTest.score.percent).toBe(40)
  expect(await school.refusal('exam.start', { exam, name: '=Chika' })).toBe('exam.closed')
  expect(auditFile(school.path).ok).toBe(true)

  const ticket = await school.run('exam.export', { exam, language: 'ja' })
  const parts = unzipSync(Buffer.from(await school.run('file.read', { ticket, offset: 0 }), 'base64'))
  const text = Object.values(parts)
    .map((part) => strFromU8(part))
    .join()
  for (const word of ['=Chika', '不合格', '未受験']) expect(text).toContain(word)
  expect(text).not.toContain('<f>')
})

test('the host keeps the time across a restart, and extra time is one candidate’s alone', async () => {
  const { school: before, exam } = await setExam()
  const [aoi, ben] = [
    { exam, name: 'Aoi' },
    { exam, name: 'Ben' },
  ]
  for (const whose of [aoi, ben]) await sit(before, whose, { most: 3 })
  await before.service.close()

  const school = openTable(before.path)
  school.clock.now = before.clock.now + 30.4 * MINUTE
  await school.run('exam.start', aoi)
  expect(await school.run('exam.paper', aoi)).toMatchObject({
    standing: 'time-up',
    answered: 3,
    question: null,
  })
  expect(await school.refusal('exam.answer', { ...aoi, index: 3, answers: {} })).toBe('exam.time-up')
  await school.unlock()
  await school.run('exam.extra-time', { ...aoi, minutes: 5 })
  const { msLeft, extraMinutes } = await school.run('exam.paper', aoi)
  expect([Math.round(msLeft / 10_000), extraMinutes]).toEqual([30, 5])
  expect([(await sit(school, aoi)).length, (await sit(school, ben)).length]).toEqual([7, 0])
  expect((await close(school, exam)).candidates.map(({ score }) => score?.percent)).toEqual([
    100,
    30,
    undefined,
  ])
  const { answers, paper, plan } = await school.run('test.result', 1)
  expect([Math.round(plan.minutes - paper.lapsedMs / MINUTE), answers[3].ms]).toEqual([15, 10 * MINUTE])
  const printed = await school.run('exam.questions', exam)
  expect(paper.numbers.map((number) => printed[number - 1])).toEqual(answers.map(({ question }) => question))
})

test('an answer that is sent again under another id is not taken for the next question', async () => {
  const { school, exam } = await setExam()
  await sit(school, { exam, name: 'Aoi' }, { most: 1 })
  expect(await school.refusal('exam.answer', { exam, name: 'Aoi', index: 0, answers: {} })).toBe('stale')
})

function nextAct(ledger, id) {
  const [practice, round] = [practiceNumbered(ledger, id), readRoundInHand(ledger, id)]
  return {
    id,
    position: { rounds: practice.rounds, acts: round.acts.length },
    act: rightAct(playOf(ledger, practice, round).procedure, new Random(1).shuffled(DECK)),
  }
}

test('a half-dealt round scores nothing', async () => {
  const sitting = { game: 'holdem-bonus', realCards: false, seats: 7, faults: 0, rounds: 2 }
  const { school, exam } = await setExam({ ...PLAN, minutes: 600, topics: {}, sitting }, ['Aoi', 'Ben'])
  const { ledger } = school.service
  for (const name of ['Aoi', 'Ben']) await school.run('exam.start', { exam, name })
  for (const id of [1, 2])
    while (practiceNumbered(ledger, id).rounds === 0) await school.run('practice.act', nextAct(ledger, id))
  while (nextAct(ledger, 2).act.duty !== 'sweep') await school.run('practice.act', nextAct(ledger, 2))
  const [aoi, ben] = (await close(school, exam)).candidates
  expect(ben.score).toEqual(aoi.score)
  expect(ben.score.percent).toBe(50)
})

test('a sitting at the practice table is marked only when the exam is closed', async () => {
  const sitting = { game: 'holdem-bonus', realCards: false, seats: 2, faults: 0, rounds: 1 }
  const { school, exam } = await setExam({ ...PLAN, minutes: 60, topics: {}, sitting })
  for (const name of ['Aoi', 'Ben']) await school.run('exam.start', { exam, name })
  const { ledger } = school.service
  expect(readRoundInHand(ledger, 1).staged).toEqual(readRoundInHand(ledger, 2).staged)
  while (readRoundInHand(ledger, 1)) await school.run('practice.act', nextAct(ledger, 1))
  expect(await school.refusal('practice.summary', 1)).toBe('practice.in-test')
  school.clock.now += 60 * MINUTE
  expect(await school.refusal('practice.act', nextAct(ledger, 2))).toBe('exam.time-up')
  expect((await close(school, exam)).candidates.map(({ score }) => score?.passed)).toEqual([
    true,
    false,
    undefined,
  ])
  expect((await school.run('practice.summary', 1)).tally.percent).toBe(100)
  expect(timeTaken(await school.run('test.result', 1))).toBeLessThan(5 * MINUTE)
})

test('an exam is saved by name, and needs a question', async () => {
  const { school } = await setExam()
  await school.run('exam.save', { was: null, plan: { ...PLAN, name: 'Wek 3' } })
  await school.run('exam.save', { was: 'Wek 3', plan: { ...PLAN, minutes: 6 } })
  expect(await school.refusal('exam.save', { was: null, plan: PLAN })).toBe('exam.name-taken')
  expect((await school.run('exam.list')).saved).toMatchObject([{ name: 'Week 3', minutes: 6 }])
  expect(await school.refusal('exam.save', { was: null, plan: { ...PLAN, topics: { bonus: 0 } } })).toBe(
    'bad-request',
  )
  await school.run('exam.forget', 'Week 3')
  expect((await school.run('exam.list')).saved).toEqual([])
})

test('of two candidates who are merged, the one who sat it counts', async () => {
  const { school, exam } = await setExam(PLAN, ['Eve', 'Evie'])
  await school.run('exam.start', { exam, name: 'Eve' })
  await sit(school, { exam, name: 'Evie' })
  await school.unlock()
  await school.run('people.merge', { name: 'Eve', into: 'Evie' })
  expect((await close(school, exam)).candidates.map(({ score }) => score.percent)).toEqual([100])
})

const questionsOn = (topics, level) =>
  examRecipes({ ...PLAN, level, topics, sitting: null }, 1, DEFAULT_SETTINGS).map((recipe) =>
    generate(recipe, DEFAULT_SETTINGS),
  )

test('an easy exam does not ask the same question twice', () => {
  const texts = questionsOn({ stack: 10, cut: 10 }, 1).map((question) => JSON.stringify(question))
  expect(new Set(texts).size).toBe(20)
})

test('a printed question asks for all that its key gives, and its lines do not tell the answer', () => {
  for (const question of questionsOn({ settle: 20, ruling: 20, pot: 10, 'name-hand': 2 }, 3)) {
    const asks = asksOnPaper(question).map(({ ask }) => ask)
    expect(asks.map(keyOf)).toEqual(expect.arrayContaining(Object.keys(solutionOf(question))))
    const names = asks.map(({ name }) => name)
    expect(names.includes('main')).toBe(question.drill === 'settle' && names.includes('outcome'))
    expect(names.includes('voids')).toBe(question.drill === 'ruling')
  }
})

test('a paper that is closed early shows its own time, and who opened the screens for it', async () => {
  const { school, exam } = await setExam()
  for (const name of ['Aoi', 'Ben']) await sit(school, { exam, name }, { most: 1 })
  await school.unlock()
  await school.run('exam.allow', { exam, name: 'Ben' })
  await close(school, exam)
  const [aoi, ben] = [await school.run('test.result', 1), await school.run('test.result', 2)]
  expect(timeTaken(ben)).toBeLessThan(MINUTE)
  expect([aoi.incidents, ben.incidents]).toMatchObject([[], [{ kind: 'test-allowed', by: 'Sato' }]])
  expect(await school.run('class.trainees')).toMatchObject([{ readiness: 'behind' }, { readiness: 'behind' }])
})
