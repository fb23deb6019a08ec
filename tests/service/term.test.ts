import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { solutionOf } from '#core/games/drills.ts'
import { hasColumns, likelyNameColumn, namesInRows } from '#core/school/pasted-names.ts'
import { DAY } from '#service/system/durations.ts'
import { ante, deal, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

const JANUARY = { from: Date.UTC(2026, 0, 1), until: Date.UTC(2026, 1, 1) }
const FEBRUARY = { from: JANUARY.until, until: Date.UTC(2026, 2, 1) }

describe('classes', () => {
  test('the class list follows them, and putting one away loses nobody', async () => {
    const { run, view, refusal, unlock } = openTable()
    const roster = async () => (await view()).setup.roster
    await run('table.roster', ['Solo'])
    await run('class.save', { was: null, name: 'Spring', members: ['Aoi', 'ben', 'Ben', 'Chka'] })
    await run('class.save', { was: null, name: 'Evening', members: ['AOI'] })
    await run('class.save', { was: 'Spring', name: 'April', members: ['Aoi', 'ben', 'Chika'] })
    expect(await roster()).toEqual(['Solo', 'Aoi', 'ben', 'Chika'])
    expect(await refusal('class.save', { was: 'April', name: 'Evening', members: [] })).toBe(
      'people.class-taken',
    )
    expect(await refusal('class.save', { was: 'Spring', name: 'May', members: [] })).toBe('people.no-class')

    await unlock()
    await run('people.rename', { name: 'ben', to: 'Ben Ito' })
    await run('class.put-away', { name: 'April', putAway: true })
    expect(await roster()).toEqual(['Solo', 'Aoi'])
    expect(await run('class.list')).toEqual([
      { name: 'Evening', members: ['Aoi'], putAway: false },
      { name: 'April', members: ['Aoi', 'Ben Ito', 'Chika'], putAway: true },
    ])
    expect((await run('class.trainees')).length).toBe(4)
    await run('class.put-away', { name: 'April', putAway: false })
    expect(await roster()).toEqual(['Solo', 'Aoi', 'Ben Ito', 'Chika'])
  })

  test('one that would overfill the class list is not saved', async () => {
    const { run, refusal } = openTable()
    const members = (letter) => Array.from({ length: 50 }, (_, nth) => `${letter} ${nth}`)
    await run('class.save', { was: null, name: 'A', members: members('A') })
    expect(await refusal('class.save', { was: null, name: 'B', members: members('B') })).toBe(
      'people.class-full',
    )
    expect((await run('class.list')).length).toBe(1)
  })

  test('names are taken from the chosen columns of pasted rows', () => {
    const rows = [
      ['1', 'S-001', '佐藤', '花子'],
      ['2', 'S-002', ' 鈴木\u3000', ''],
      ['3', 'S-003', '', ''],
    ]
    expect(likelyNameColumn(rows.slice(0, 2))).toBe(2)
    expect(namesInRows(rows, [3, 2])).toEqual(['佐藤 花子', '鈴木'])
    expect(['Aoi\t\nBen\t', '1\tAoi', '1\t\tAoi'].map(hasColumns)).toEqual([false, true, true])
  })
})

/** Mika deals three rounds in January, one mispaid and one void, and one in February. Ren deals one. */
async function term() {
  const school = openTable()
  const { run, play, unlock, clock } = school
  await run('table.dealer', 'Mika')
  await play(FLUSH_ROUND)
  await play(FLUSH_ROUND)
  await play([ante(1, 1000), deal, { type: 'void-round', reason: 'Misdeal' }])
  await unlock()
  await run('round.mispay', { round: 2, seat: FLUSH_ROUND[0].seat, bet: 'ante', paid: 9900, madeGood: true })
  await run('table.dealer', 'Ren')
  await play(FLUSH_ROUND)
  for (const isRight of [false, false, true, true]) {
    clock.now += DAY
    const { recipe, question } = await run('drill.next', { name: 'Mika', drill: 'bonus', level: 1, seed: 1 })
    const right = solutionOf(question)
    const answers = isRight ? right : Object.fromEntries(Object.keys(right).map((key) => [key, ['77700']]))
    await run('drill.answer', { name: 'Mika', recipe, answers, ms: isRight ? 2000 : 6000 })
  }
  clock.now = FEBRUARY.from + 9 * DAY
  await run('table.dealer', 'Mika')
  await play(FLUSH_ROUND)
  return school
}

test('a report card counts one trainee’s period, and each figure is what its link lists', async () => {
  const { run, unlock, rows } = await term()
  await unlock()
  await run('card.comment', { ...JANUARY, name: 'Mika', text: 'Steady.' })
  await run('card.comment', {
    from: JANUARY.from,
    until: JANUARY.from + 7 * DAY,
    name: 'Mika',
    text: 'One week.',
  })
  const [card, empty] = await run('card.read', { ...JANUARY, names: ['mika', 'Nobody'] })
  const [{ ms }] = rows(
    'SELECT sum(at - started_at) AS ms FROM settlements JOIN rounds ON rounds.id = round_id WHERE round_id <= 2',
  )
  expect(card.dealt).toEqual([{ game: 'holdem-bonus', rounds: 3, pace: Math.floor(7_200_000 / ms) }])
  expect(card.incidents.map(({ rounds }) => rounds)).toEqual([1, 1, 1, 0, 0])
  for (const { mark, rounds } of card.incidents)
    expect((await run('history.page', { filter: { ...JANUARY, dealer: 'Mika', mark } })).rows.length).toBe(
      rounds,
    )
  expect(card.skills).toEqual([{ skill: 'bonus', right: 2, outOf: 4, percent: 50, ms: 4000 }])
  expect(card.overTime.map(({ skills }) => skills[0].percent)).toEqual([0, 0, 100, 100])
  const behind = ({ from, until }) => run('card.hands', { from, until, name: 'Mika', skill: 'bonus' })
  expect((await behind(JANUARY)).listed.map(({ id }) => id)).toEqual([2, 1, 4, 3])
  expect((await behind(card.overTime[2])).listed.map(({ id }) => id)).toEqual([3])
  expect(card.comment).toMatchObject({ text: 'Steady.', by: 'Sato' })
  expect(empty).toMatchObject({ dealt: [], skills: [], overTime: [], tests: [], comment: null })
  const [later] = await run('card.read', { ...FEBRUARY, names: ['Mika'] })
  expect(later).toMatchObject({ dealt: [{ rounds: 1 }], skills: [], comment: null })
})

test('a period’s report agrees with History, and its workbook holds numbers and inert text', async () => {
  const { run, unlock } = await term()
  await unlock()
  await run('people.rename', { name: 'Ren', to: '=Ren' })
  const scope = { ...JANUARY, table: null }
  const [{ all, byDealer, byBet, byDate }] = await run('period.report', scope)
  expect(all).toMatchObject({ count: 4, houseNet: '-28500', voids: 1, mispays: 1, corrections: 0 })
  expect(byDealer.map(({ name, count }) => [name, count])).toEqual([
    ['=Ren', 1],
    ['Mika', 3],
  ])
  for (const rows of [byBet, byDate])
    expect(rows.reduce((sum, { houseNet }) => sum + Number(houseNet), 0)).toBe(-28500)
  expect(await run('period.report', { ...scope, table: 2 })).toEqual([])

  const ticket = await run('period.export', { ...scope, language: 'en' })
  const files = unzipSync(Buffer.from(await run('file.read', { ticket, offset: 0 }), 'base64'))
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml'])
  expect(sheet).toContain('<v>-285</v>')
  expect(sheet).not.toContain('<f>')
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('=Ren')
})
