import { describe, expect, test } from 'vitest'
import { casesIn, fixture, jsonLines, tableside } from '../support/cli.ts'

const FOLD = { game: 'holdem-bonus', seats: [{ seat: 4, ante: 10, flop: 'fold' }] }

// TABLESIDE_CASES names a further file of cases that is too large, or not ours, to keep here.
describe.each(
  [fixture('holdem-bonus.jsonl'), fixture('indian-poker.jsonl'), process.env.TABLESIDE_CASES].filter(Boolean),
)('%s', (file) => {
  const cases = casesIn(file)
  const results = jsonLines(
    tableside(['settle', '-', '--json'], cases.map(({ round }) => JSON.stringify(round)).join('\n')).stdout,
  )

  test.each(cases.map((each, index) => [each.name, each.expect, index]))('%s', (_, expected, index) => {
    expect(results[index]).toMatchObject(expected)
  })
})

test('a bad round names its round, seat and value, and the rest are still settled', () => {
  const bad = { id: 'r7', game: 'holdem-bonus', seats: [{ seat: 3, ante: 1.005, flop: 'fold' }] }
  const { status, stdout } = tableside(['settle', '--json', '-'], JSON.stringify([bad, FOLD]))
  expect(status).toBe(2)
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: 'r7',
      error: { code: 'bad-amount', message: 'Round r7, line 1, seat 3: 1.005 has more than two decimals.' },
    },
    { houseNet: 10 },
  ])
})

test('a stack too large to add to is refused', () => {
  const seats = [90_071_992_547_409, 10].map((stack, index) => ({ seat: index + 1, stack }))
  const round = { game: 'indian-poker', button: 2, seats, actions: ['1 bet', '2 fold'] }
  expect(jsonLines(tableside(['settle', '--json', '-'], JSON.stringify([round, FOLD])).stdout)).toMatchObject(
    [{ error: { code: 'bad-amount' } }, { houseNet: 10 }],
  )
})

test('without --json it speaks to people', () => {
  expect(tableside(['settle', '-'], JSON.stringify(FOLD))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Seat 4 Main bets: take 10'),
  })
})

test('it speaks Japanese under a Japanese locale', () => {
  expect(tableside(['settle', '-'], JSON.stringify(FOLD), { LC_ALL: 'ja_JP.UTF-8' }).stdout).toContain(
    '回収 10',
  )
})

test.each(['utf8', 'utf16le'])('it reads %s with a byte order mark', (encoding) => {
  const { stdout } = tableside(
    ['settle', '-', '--json'],
    Buffer.from(`\uFEFF${JSON.stringify(FOLD)}\r\n`, encoding),
  )
  expect(jsonLines(stdout)).toMatchObject([{ houseNet: 10 }])
})

test.each([
  [['settle', 'nowhere.json'], 'There is no file nowhere.json'],
  [['settle', '-'], 'holds no rounds'],
  [['settle'], 'missing required argument'],
  [['shuffle'], "unknown command 'shuffle'"],
  [['serve', '--port', 'x'], 'whole number'],
])('%j exits with 2 and says why', (args, message) => {
  expect(tableside(args, '')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})
