import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { holdemBonus as game } from '#core/games/holdem-bonus/game.ts'
import { reviewDecisions } from '#core/games/holdem-bonus/odds/review.ts'
import { choicesOn, firstCardOf, STAGES, streetOfCard, STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import { circlesOf, decisionsIn } from '#core/games/holdem-bonus/play/circles.ts'
import { cardsOf, decisionOf, holdersOfCards } from '#core/games/holdem-bonus/play/felt.ts'
import { inquire } from '#core/games/holdem-bonus/play/inquiry.ts'
import { IRREGULARITY_KINDS } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { canHaveHappened } from '#core/games/holdem-bonus/play/possible.ts'
import { phaseOf, promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import { rulingOn, streetBegunBy } from '#core/games/holdem-bonus/play/ruling.ts'
import { makeRound, parseRound } from '#core/games/round-file.ts'
import { fold } from '#core/round/entries.ts'
import { lateStakes } from '#core/round/late-stakes.ts'
import { SEATS } from '#core/round/seat.ts'
import { makeStep, parseStep } from '#core/round/step-text.ts'
import { ante, bonus, deal, keying, muck } from '../support/holdem.ts'

/** Keys through the table's own checks and the ledger's own text. */
function consoleUnder(rules) {
  const felt = game.blankFelt(rules)
  const steps = []
  function key(...facts) {
    const step = parseStep(game, makeStep(game, facts))
    for (const fact of step) {
      game.check(felt, fact)
      game.record(felt, fact)
    }
    steps.push(step)
  }
  /** Returns the ruling that the answers lead to. */
  function rule(kind, answer) {
    expect(canHaveHappened(felt, kind), kind).toBe(true)
    let account = { kind }
    let next = inquire(felt, account)
    for (; next.asks !== 'nothing'; next = inquire(felt, account))
      account = { ...account, ...answer(next, account) }
    const { decisions, report } = next
    const { verdict, voids, excess } = rulingOn(fold(game, rules, [...steps, decisions]), report)
    key(...decisions, report)
    return { report, ruling: { verdict, voids, excess } }
  }
  return { felt, steps, key, rule }
}

function anyAnswer(random, { asks, options }) {
  if (asks === 'amount') return { amount: random.between(1, 9000) }
  if (asks === 'seats') return { seats: options.filter((_, index) => index === 0 || random.chance(0.3)) }
  return asks === 'seat' ? { seats: [random.pick(options)] } : { [asks]: random.pick(options) }
}

/** What a dealer says who looks at the real `table`. Each true answer must be among those offered. */
function trueAnswer(table, report, query, account) {
  const offered = (fits) =>
    query.options.find(fits) ?? expect.fail(`${report.kind}: the true ${query.asks} is not offered`)
  const stage = STAGES.find((each) => each === phaseOf(table)) ?? 'showdown'
  const street = report.street ?? streetBegunBy(table, report.card) ?? stage
  switch (query.asks) {
    case 'so-far': {
      const seat = table.seats[query.seat]
      const said = offered(({ decisions }) =>
        STREETS.slice(0, STAGES.indexOf(query.stage) + 1).every(
          (each) => decisions[each] === decisionOf(seat, each),
        ),
      )
      return { soFar: { ...account.soFar, [query.seat]: said } }
    }
    case 'stage':
      return { stage: offered((each) => each === stage) }
    case 'street':
      return { street: offered((each) => each === street) }
    case 'card':
      return { card: offered((each) => each === report.card) }
    case 'amount':
      return { amount: report.amount }
    default:
      return { seats: report.seats.map((seat) => offered((each) => each === seat)) }
  }
}

/** One hand with two consoles beside it. The second is keyed at the showdown, for all of the hand or a part. */
function playBothWays(random, kinds) {
  const rules = game.parseRules({ bonusOnFold: random.pick(['live', 'lost']) })
  const [stepwise, other] = [consoleUnder(rules), consoleUnder(rules)]
  const both = (fact) => [stepwise, other].forEach(({ key }) => key(fact))
  for (const seat of random.shuffled(SEATS).slice(0, random.between(1, 7))) {
    both(ante(seat, random.between(1, 50)))
    if (random.chance(0.5)) both(bonus(seat, 5))
  }
  let following = random.chance(0.3)
  stepwise.key(deal)
  other.key(...(following ? [] : [keying('at-showdown')]), deal)

  const table = stepwise.felt
  const ruled = []
  for (let at = promptOf(table); at.kind !== 'pay'; at = promptOf(table)) {
    const isMidStreet = at.holder === 'board' && at.index !== firstCardOf(streetOfCard(at.index))
    const kind = kinds[ruled.length]
    if (!isMidStreet && following && random.chance(0.15)) {
      other.key(keying('at-showdown'))
      following = false
    } else if (!following && other.felt.way === 'at-showdown' && random.chance(0.02))
      other.key(keying('step-by-step'))

    if (kind && !isMidStreet && canHaveHappened(table, kind) && random.chance(0.12)) {
      const before = structuredClone(table)
      const { report, ruling } = stepwise.rule(kind, (query) => {
        const options =
          query.asks === 'card' && query.options.filter((card) => !isActedOn(before, kind, card))
        return anyAnswer(random, options ? { ...query, options } : query)
      })
      expect(other.rule(kind, (...asked) => trueAnswer(before, report, ...asked)).ruling).toEqual(ruling)
      ruled.push(`${kind} ${ruling.verdict}`)
      continue
    }
    const card = random.pick(DECK.filter((each) => !holdersOfCards(table).has(each)))
    const fact =
      at.kind === 'decision'
        ? {
            type: 'decide',
            seat: at.seat,
            street: at.street,
            decision: choicesOn(at.street)[random.chance(0.7) ? 0 : 1],
          }
        : typeof at.holder === 'number' && at.index === 0 && random.chance(0.2)
          ? muck(at.holder)
          : { type: 'card', holder: at.holder, index: at.index, card }
    if (following) both(fact)
    else stepwise.key(fact)
  }
  keyTheRest(other, table)
  return { rules, stepwise, other, ruled }
}

/** A dealer would report such a burn as one that someone has acted on. */
function isActedOn(felt, kind, card) {
  return rulingOn(felt, { kind, card, seats: [] }).verdict === 'void-round' && kind === 'burn-missed'
}

function keyTheRest({ felt, key }, table) {
  for (let at = promptOf(felt); at.kind !== 'pay'; at = promptOf(felt)) {
    const seat = table.seats[at.seat ?? at.holder]
    if (at.kind === 'circles') key(...decisionsIn(felt.seats[at.seat], circlesOf(seat)))
    else if (at.kind === 'decision')
      key({ type: 'decide', seat: at.seat, street: at.street, decision: seat.decisions[at.street] })
    else if (seat?.mucked) key(muck(at.holder))
    else {
      // Every seat still in has mucked or is void, and the other console cannot know that yet.
      const spare = DECK.find((each) => ![felt, table].some((one) => holdersOfCards(one).has(each)))
      key({
        type: 'card',
        holder: at.holder,
        index: at.index,
        card: cardsOf(table, at.holder)[at.index] ?? spare,
      })
    }
  }
}

/** The cards of a void round or seat need not be keyed, so they are left out. */
function moneyOf(felt) {
  const { houseNet, voided, seats } = game.book(felt)
  return {
    houseNet,
    voided,
    seats: seats.map(({ seat, outcome, hand, line, net, bets }) => ({
      seat,
      outcome,
      hand,
      line,
      net,
      bets,
    })),
  }
}

const random = new Random(13)
const roundsWith = (kind, count) =>
  Array.from({ length: count }, () =>
    playBothWays(random, random.shuffled([kind, random.pick(IRREGULARITY_KINDS)])),
  )

test.each(IRREGULARITY_KINDS)(
  '%s: the same ruling, refunds and settlement, whichever way the round is keyed',
  (kind) => {
    const rounds = roundsWith(kind, 120)
    expect(
      rounds.filter(({ ruled }) => ruled.some((each) => each.startsWith(`${kind} `))).length,
    ).toBeGreaterThan(15)
    for (const { rules, stepwise, other } of rounds) {
      expect(moneyOf(other.felt)).toEqual(moneyOf(stepwise.felt))
      expect(other.felt.discards).toEqual(stepwise.felt.discards)
      for (const { seat, decisions } of Object.values(other.felt.seats))
        expect(decisions, 'no decision that nobody made').toEqual(stepwise.felt.seats[seat].decisions)

      const file = JSON.parse(JSON.stringify(makeRound({ game: game.id, rules, felt: other.felt })))
      expect(game.book(parseRound(file).felt)).toEqual(game.book(other.felt))
      expect(
        lateStakes(
          game,
          rules,
          other.steps.map((step) => ({ at: 0, step })),
        ),
      ).toEqual([])
    }
  },
)

test('decisions are reviewed alike, and those made for a player who walked away are not', () => {
  for (const { stepwise, other } of roundsWith('walked-away', 4))
    expect(reviewDecisions(other.felt)).toEqual(reviewDecisions(stepwise.felt))
})

test('the order of play ends in the same settlement, and shows no card before the decisions that preceded it', () => {
  for (const { rules, other } of IRREGULARITY_KINDS.flatMap((kind) => roundsWith(kind, 30))) {
    if (!other.felt.way) continue
    const { happenings } = game.orderOfPlay(rules, other.steps)
    const felt = game.blankFelt(rules)
    for (const { facts, effects } of happenings) {
      for (const { street } of facts.filter(({ type }) => type === 'decide'))
        expect([...felt.board.slice(firstCardOf(street)), ...felt.dealer].filter(Boolean)).toEqual([])
      for (const effect of effects) game.record(felt, effect)
    }
    expect(game.book(felt)).toEqual(game.book(other.felt))
  }
})
