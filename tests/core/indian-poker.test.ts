import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { bettingOf, choicesIn, isLegal } from '#core/games/indian-poker/play/betting.ts'
import { buttonOf, seatsInPlay } from '#core/games/indian-poker/play/felt.ts'
import { indianPoker as game } from '#core/games/indian-poker/game.ts'
import { possibleSeats } from '#core/games/indian-poker/play/legal.ts'
import { opening } from '#core/games/indian-poker/play/match.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { settle } from '#core/games/indian-poker/play/settle.ts'
import { standingsOf } from '#core/games/indian-poker/play/standings.ts'
import { makeRound, parseRound } from '#core/games/round-file.ts'
import { checkSteps } from '#core/round/check-steps.ts'
import { fold } from '#core/round/entries.ts'
import { SEATS } from '#core/round/seat.ts'
import { act, card, join } from '../support/indian.ts'

const deal = { type: 'deal' }

function feltAfter(facts, rules = {}, previous = null) {
  checkSteps(game, game.parseRules(rules), [opening(previous)], [facts])
  return fold(game, game.parseRules(rules), [opening(previous), facts])
}

test('with 2 to 7 seats every round ends, has a winner, conserves chips and reads back from its file', async () => {
  await fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 2, max: 7 }), (seed, count) => {
      const random = new Random(seed)
      const rules = {
        ante: random.between(1, 4),
        bet: random.between(1, 5),
        suitsBreakTies: random.chance(0.3),
      }
      const facts = [
        ...random.shuffled(SEATS).slice(0, count).map(join),
        { type: 'button', seat: random.pick(SEATS) },
        deal,
      ]
      // Two ranks only, so that ties and odd chips are common.
      const deck = random.shuffled(DECK.slice(0, 8))
      let felt = feltAfter(facts, rules)
      for (let at = promptOf(felt); at.kind !== 'result'; at = promptOf(felt)) {
        const betting = bettingOf(felt)
        const unlucky = random.pick(betting.order)
        if (random.chance(0.1) && isLegal(betting, unlucky, 'out')) facts.push(act(unlucky, 'out'))
        else
          facts.push(
            at.kind === 'card' ? card(at.seat, deck.pop()) : act(at.seat, random.pick(choicesIn(betting))),
          )
        expect(facts.length).toBeLessThanOrEqual(5 * count + 2)
        felt = feltAfter(facts, rules)
      }
      const { winners, seats, pot } = settle(felt)
      expect(winners.length).toBeGreaterThan(0)
      expect(seats.reduce((chips, seat) => chips + seat.stack, 0)).toBe(count * 1000)
      expect(seats.reduce((chips, seat) => chips + seat.received, 0)).toBe(pot)
      expect(seats.every((seat) => seat.stack >= 0 && seat.stack % 100 === 0)).toBe(true)
      const read = parseRound(
        JSON.parse(JSON.stringify(makeRound({ game: game.id, rules: felt.rules, felt }))),
      )
      expect(game.makeResult(read.felt)).toEqual(game.makeResult(felt))
    }),
    { numRuns: 600 },
  )
})

const THREE = [join(1), join(2), join(5), deal]

test('the bet of a seat that goes out stays in the pot, and a last remaining seat wins at once', () => {
  const felt = feltAfter([...THREE, act(1, 'bet'), act(1, 'out'), act(2, 'fold')])
  expect(settle(felt)).toMatchObject({ pot: 400, winners: [5], uncalled: null })
})

test('cards are keyed only at the showdown', () => {
  expect(() => feltAfter([...THREE, card(1, 'As')])).toThrow('too-early')
})

test('a seen card voids the round or puts the seat out, as the table agreed', () => {
  const seen = [...THREE, { type: 'irregularity', kind: 'saw-own-card', seat: 1 }]
  expect(settle(feltAfter(seen)).reason).toBe('void')
  expect(promptOf(feltAfter(seen, { onExposure: 'out' }))).toEqual({ kind: 'action', seat: 2 })
})

test('a seat that is not in the round cannot void it by seeing a card', () => {
  expect(() => feltAfter([...THREE, { type: 'irregularity', kind: 'saw-own-card', seat: 3 }])).toThrow(
    'bad-seat.empty',
  )
})

test('a stack that a correction took below zero can be topped up by any amount', () => {
  const first = feltAfter([...THREE, act(1, 'bet'), act(2, 'fold'), act(5, 'fold')])
  const carried = [
    ...opening(first),
    { type: 'adjust', seat: 2, amount: -1200, bought: 0, match: 1, sitting: first.seats[2].sitting },
  ]
  const topUp = [{ type: 'top-up', seat: 2, amount: 100 }]
  checkSteps(game, first.rules, [carried], [topUp])
  expect(fold(game, first.rules, [carried, topUp]).seats[2].stack).toBe(-200)
})

test('a void round is dealt again with the same button', () => {
  const again = feltAfter(
    [],
    {},
    feltAfter([...THREE, { type: 'irregularity', kind: 'misdeal', seat: null }]),
  )
  expect([buttonOf(again), again.round]).toEqual([5, 1])
})

test('a short stack sits out and is passed by the button, until it tops up', () => {
  const rules = { startingStack: 3 }
  const first = feltAfter(
    [...THREE, act(1, 'bet'), act(2, 'call'), act(5, 'fold'), card(1, '2s'), card(2, '3s')],
    rules,
  )
  const next = feltAfter([], rules, first)
  expect([seatsInPlay(next), buttonOf(next)]).toEqual([[2, 5], 2])
  expect(seatsInPlay(feltAfter([{ type: 'top-up', seat: 1, amount: 100 }], rules, first))).toEqual([1, 2, 5])
})

test.each([{ rounds: 1 }, { startingStack: 2 }])('with %j the first round ends the match', (rules) => {
  const first = feltAfter([...THREE, act(1, 'bet'), act(2, 'fold'), act(5, 'fold')], rules)
  expect(standingsOf(feltAfter([], rules, first))).toMatchObject([
    { place: 1, seat: 1, gain: 200 },
    { place: 2 },
    { place: 2 },
  ])
  expect(() => feltAfter([deal], rules, first)).toThrow(/match-over|too-few/)
  expect(feltAfter([{ type: 'new-match' }, deal], rules, first).round).toBe(1)
})

const END = { type: 'end-match' }
const leave = (seat) => ({ type: 'leave', seat, name: null })
const rejoin = (seat, from, sitting) => ({ type: 'rejoin', seat, from, sitting, name: null })

test.each([
  ['sits after the end', [END, join(3)], [1, 2, 5]],
  ['sits and tops up before the end', [join(3), { type: 'top-up', seat: 3, amount: 500 }, END], [1, 2, 5]],
  ['sits, leaves and comes back', [END, join(3), leave(3), join(4), rejoin(4, 3, 4)], [1, 2, 5]],
  ['sits beside a player who came back', [END, leave(1), join(3), join(4), rejoin(4, 1, 1)], [4, 2, 5]],
])('a newcomer who %s is not ranked', (_, facts, seats) => {
  const first = feltAfter([...THREE, act(1, 'bet'), act(2, 'fold'), act(5, 'fold')])
  const standings = standingsOf(feltAfter(facts, {}, first))
  expect(standings.map(({ seat }) => seat)).toEqual(seats)
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 2])
})

test('those who played and ended level are ranked', () => {
  const tie = [join(1), join(2), deal, act(1, 'check'), act(2, 'check'), card(1, '9s'), card(2, '9h')]
  expect(standingsOf(feltAfter([END, join(3)], {}, feltAfter(tie)))).toMatchObject([
    { place: 1, seat: 1, gain: 0 },
    { place: 1, seat: 2, gain: 0 },
  ])
})

test('a ruling is offered for the seats still in, and a misdeal for no one seat too', () => {
  const felt = feltAfter([
    join(1),
    join(2),
    join(3),
    { type: 'button', seat: 3 },
    deal,
    act(1, 'bet'),
    act(2, 'fold'),
  ])
  expect(possibleSeats(felt, 'saw-own-card')).toEqual([1, 3])
  expect(possibleSeats(felt, 'misdeal')).toEqual([1, 3, null])
})
