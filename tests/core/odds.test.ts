import fs from 'node:fs'
import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { parseCards } from '#core/cards/notation.ts'
import { keyOfCode, placeOfSeven, TABLE_BYTES } from '#core/cards/perfect-hash.ts'
import { strengthOfCodes } from '#core/cards/strength.ts'
import { countStartingHands } from '#core/games/holdem-bonus/odds/count.ts'
import counts from '#core/games/holdem-bonus/odds/counts.json' with { type: 'json' }
import { decisionValue } from '#core/games/holdem-bonus/odds/decision.ts'
import { bonusEdge, flopBetValue, handsToFold, houseEdge } from '#core/games/holdem-bonus/odds/edges.ts'
import { parseRules } from '#core/games/holdem-bonus/play/rules.ts'
import { fixture, tableside } from '../support/cli.ts'
import { bonus, FLUSH_ROUND } from '../support/holdem.ts'
import { openTable } from '../support/table.ts'

const [FLUSH, STRAIGHT] = ['flush', 'straight'].map((anteQualifier) => parseRules({ anteQualifier }))
const rowsOf = (name) =>
  fs
    .readFileSync(fixture(name), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','))
const expectNear = (value, reference) => expect(Math.abs(value - Number(reference))).toBeLessThan(1e-9)

test('the perfect hash agrees with the plain evaluator, from tables under 1 MB', () => {
  const random = new Random(3)
  const codes = DECK.map((_, code) => code)
  // Short decks too, where full houses and four of a kind are common.
  const hands = Array.from({ length: 60_000 }, (_, index) =>
    random.shuffled(codes.slice(index % 44, index % 2 ? 52 : (index % 44) + 16)).slice(0, 7),
  )
  const ranked = hands
    .map((hand) => ({ hand, strength: strengthOfCodes(hand), place: placeOfSeven(...hand.map(keyOfCode)) }))
    .sort((one, other) => one.strength - other.strength)
  const outOfOrder = ranked
    .slice(1)
    .filter(
      ({ strength, place }, before) =>
        Math.sign(place - ranked[before].place) !== Math.sign(strength - ranked[before].strength),
    )
  expect(outOfOrder).toEqual([])
  expect(TABLE_BYTES).toBeLessThan(1_000_000)
})

test('the stored counts are what counting gives', { tags: ['long'] }, () => {
  expect(countStartingHands()).toEqual(counts)
})

test('the edges and the hands to fold', () => {
  expectNear(houseEdge(FLUSH), 0.055935054698)
  expectNear(houseEdge(STRAIGHT), 0.020369218667)
  expectNear(bonusEdge(FLUSH), 13_873 / 162_435)
  expectNear(bonusEdge(parseRules({ bonusPays: { acesVersusAces: null } })), 59 / 663)
  expect([FLUSH, STRAIGHT].map((rules) => handsToFold(rules).join(' '))).toEqual([
    '32o 42o 52o 62o 72o 43o',
    '32o 42o 52o 62o 72o',
  ])
})

test('all 169 starting hands', () => {
  expect(rowsOf('starting-hands.csv')).toHaveLength(169)
  for (const [hand, flush, straight] of rowsOf('starting-hands.csv')) {
    expectNear(flopBetValue(hand, FLUSH), flush)
    expectNear(flopBetValue(hand, STRAIGHT), straight)
  }
})

test.each(rowsOf('decisions.csv'))('%s on %s', (hole, board, _, ...references) => {
  const values = [FLUSH, STRAIGHT].flatMap((rules) =>
    Object.values(decisionValue(parseCards(hole), parseCards(board), rules)),
  )
  values.forEach((value, index) => expectNear(value, references[index]))
})

test('the command gives edges or one decision, and refuses a board without cards', () => {
  const json = (...args) =>
    JSON.parse(tableside(['odds', '--json', ...args], '{"anteQualifier":"straight"}').stdout)
  expect(json('--rules', '-')).toMatchObject({ houseEdge: houseEdge(STRAIGHT), folds: handsToFold(STRAIGHT) })
  expect(json('--cards', 'Kd As')).toEqual({ bet: flopBetValue('AKo', FLUSH), fold: -1 })
  expectNear(json('--cards', 'AsKd', '--board', 'Kh7c2d').check, 2.303576935)
  expect(tableside(['odds', '--board', 'Kh7c2d'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--cards'),
  })
})

test("a replay prices each decision, and a shift's theoretical win follows its stakes", async () => {
  const table = openTable()
  await table.play([
    ...FLUSH_ROUND,
    bonus(2, 10),
    { type: 'decide', seat: 1, street: 'river', decision: 'check' },
  ])
  const { bet, check } = decisionValue(parseCards('Jh 4h'), parseCards('Kh 8h 3h 9s'), FLUSH)
  const slips = (await table.run('odds.review', 1)).filter(({ made, best }) => made !== best)
  expect(slips).toEqual([
    {
      seat: 1,
      street: 'river',
      made: 'check',
      best: 'bet',
      antes: bet - check,
      cost: Math.round((bet - check) * 2500),
    },
  ])
  // 5.5935% of 35, and 8.5406% of 10
  expect((await table.run('shift.report', 1)).theoretical).toBe('281')
})

test('a replay prices no decision of a void round, nor one made for a player who walked away', async () => {
  const table = openTable()
  const turn = FLUSH_ROUND.findIndex((fact) => fact.street === 'turn')
  const walked = {
    type: 'irregularity',
    kind: 'walked-away',
    seats: [1],
    card: null,
    street: null,
    amount: null,
  }
  const rest = FLUSH_ROUND.slice(turn).filter((fact) => fact.type !== 'decide' || fact.seat !== 1)
  await table.play([...FLUSH_ROUND.slice(0, turn), walked, ...rest])
  await table.play([...FLUSH_ROUND, { type: 'void-round', reason: 'Misdeal' }])
  const streets = (await table.run('odds.review', 1)).map(({ seat, street }) => `${seat} ${street}`)
  expect(streets).toEqual(['1 flop', '2 flop', '2 turn', '2 river'])
  expect(await table.run('odds.review', 2)).toEqual([])
})
