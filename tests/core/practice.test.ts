import { describe, expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { bestHand, decidingRanks } from '#core/cards/hand.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { reviewDecisions } from '#core/games/holdem-bonus/odds/review.ts'
import { parseRules } from '#core/games/holdem-bonus/play/rules.ts'
import { sum } from '#core/money/money.ts'
import { rightStop } from '#core/practice/stopping.ts'
import { houseOf, playRound, stageRound } from '#core/school/practice-rounds.ts'
import { scoreOfSitting } from '#core/school/table-test.ts'
import { DEFAULT_SETTINGS, STAKES_PRESETS } from '#core/table/settings.ts'
import { dueAct, PLAN, rightAct } from '../support/practice.ts'

function anySitting(random) {
  const settings = {
    ...DEFAULT_SETTINGS,
    ...random.pick(Object.values(STAKES_PRESETS)),
    settling: { order: random.pick(['bonuses-first', 'seat-by-seat']), from: random.pick([1, 7]) },
    rules: {
      'holdem-bonus': parseRules({
        anteQualifier: random.pick(['flush', 'straight']),
        bonusOnFold: random.pick(['live', 'lost']),
        bonusPays: random.pick([{}, { acesVersusAces: null, lowPair: 4 }]),
      }),
      'indian-poker': gameOf('indian-poker').parseRules({
        ...{ ante: random.pick([1, 2, 7]), bet: random.pick([1, 3, 10]) },
        ...{ suitsBreakTies: random.chance(0.3), onExposure: random.pick(['void', 'out']) },
      }),
    },
  }
  const plan = {
    ...{ ...PLAN, game: random.chance(0.7) ? 'holdem-bonus' : 'indian-poker', realCards: random.chance(0.2) },
    ...{ seats: random.between(1, 7), level: random.between(1, 3), faults: 4, seed: random.below(1e6) },
  }
  return { plan, settings }
}

/** Deals a staged round. `choose` may put other acts in place of the right one. */
function deal({ plan, settings, staged }, choose = () => undefined) {
  const { procedure, marker } = playRound(plan.game, settings, { staged, acts: [] })
  const deck = new Random(plan.seed).shuffled(DECK)
  for (let nth = 0; procedure.due(); nth++)
    for (const act of choose(procedure, nth, deck) ?? [rightAct(procedure, deck)])
      marker.take({ ...act, ms: 0 })
  return { ...procedure, marks: marker.marks, mistakes: marker.marks.filter(({ mistake }) => mistake) }
}

const ROUNDS = Array.from({ length: 250 }, (_, seed) => anySitting(new Random(seed))).flatMap((sitting) => {
  let sitters = []
  return Array.from({ length: 12 }, (_, nth) => {
    const round = {
      ...sitting,
      sitters,
      staged: stageRound(sitting.plan, sitting.settings, nth, sitters, []),
    }
    round.perfect = deal(round)
    sitters = round.perfect.scene.places
    return round
  })
})
const feltAfter = ({ plan: { game }, settings, perfect }) =>
  feltOf({ game, rules: settings.rules[game], steps: [perfect.facts] })
const ofGame = (game) => ROUNDS.filter(({ plan }) => plan.game === game)

test('a perfect trainee makes no mistake in 3,000 rounds, and catches a fault in one of four', () => {
  expect(ROUNDS.flatMap(({ perfect }) => perfect.mistakes)).toEqual([])
  const caught = ROUNDS.filter(({ perfect }) => perfect.marks.some(({ finding }) => finding))
  expect(caught).toEqual(ROUNDS.filter(({ staged }) => staged.fault))
  expect(caught.length / ROUNDS.length).toBeCloseTo(0.25, 2)
})

test('chips are conserved at every act, and each stack ends as the table’s own engine says', () => {
  for (const round of ROUNDS) {
    const { players } = round.staged
    const all = sum(players.flatMap(({ stack, buyIn }) => [stack, buyIn]))
    deal(round, ({ scene: { places, tray } }) => {
      const down = places.flatMap(({ circles }) =>
        circles.flatMap(({ chips, ending }) => (ending ? [] : chips)),
      )
      if (sum([tray, ...down, ...places.map(({ stack }) => stack)]) !== all)
        throw new Error('Chips were lost or made')
      if (places.some(({ stack }) => stack < 0)) throw new Error('A player bet chips that they did not have')
    })
    const { seats } = gameOf(round.plan.game).book(feltAfter(round))
    expect(round.perfect.scene.places.map(({ stack }) => stack)).toEqual(
      players.map(({ stack, buyIn }, at) => stack + buyIn + seats[at].net),
    )
  }
})

/** What a dealer who is given only the scene finds wrong with it. */
function noticed({ places, board, dealer, closed }, { limits, rules }, game, before) {
  const stakes = ({ circles }) => Object.fromEntries(circles.map(({ bet, chips }) => [bet, sum(chips)]))
  const dealerShows = dealer.filter(Boolean).length
  const faults = places.map((place, at) => {
    const [{ ante, bonus, flop, turn, river }, shown, { says }] = [
      stakes(place),
      place.cards.filter(Boolean),
      place,
    ]
    if (game === 'indian-poker') {
      const hasBet = places.some((each) => stakes(each).bet > 0)
      if (ante !== rules.ante * 100) return 'bet-size'
      return says?.kind === 'peeks' ? 'saw-own-card' : says?.kind === 'folds' && !hasBet && 'illegal-action'
    }
    const isOff = (amount, { min, max }) => amount > 0 && (amount < min || amount > max)
    const was = before && stakes(before.places[at])
    if (!ante) return 'bonus-alone'
    if (isOff(ante, limits.ante) || isOff(bonus, limits.bonus)) return 'off-limits'
    if (closed && place.circles.some(({ fresh }) => fresh) && (ante > was.ante || bonus > was.bonus))
      return 'late-chips'
    if ((flop && flop !== 2 * ante) || (turn && turn !== ante) || (river && river !== ante)) return 'bet-size'
    const isPayingAFold =
      shown.length === 2 && places.every((each) => each.circles.find(({ bet }) => bet === 'ante').ending)
    if (shown.length > 0 && dealerShows < 2 && !isPayingAFold)
      return board.length === 0 ? 'exposed-card' : 'shown-cards'
    return says?.kind === 'claims' && says.hand !== bestHand(board, shown).name && 'false-claim'
  })
  const found = faults.flatMap((fault, at) => (fault ? [[fault, places[at].seat]] : []))
  return dealerShows === 1 ? [...found, ['exposed-card', 'dealer']] : found
}

test('each staged fault can be seen in the scene, and nothing else looks like one', () => {
  const seen = new Set()
  for (const round of ROUNDS) {
    const { game } = round.plan
    let atClose
    deal(round, (procedure) => {
      const { scene, fault } = procedure
      if (!scene.closed) atClose = structuredClone(scene)
      const found =
        procedure.due().type === 'cards' ? [] : noticed(scene, houseOf(game, round.settings), game, atClose)
      if (found.length > 0 || fault) expect(found).toEqual([[fault?.fault, fault?.where]])
      if (fault) seen.add(`${fault.fault} ${fault.ruling}`)
    })
  }
  expect([...seen].sort()).toEqual([
    ...['bet-size correct-bet', 'bonus-alone correct-bet', 'exposed-card discard'],
    ...[
      'exposed-card void-round',
      'exposed-card void-seats',
      'false-claim play-on',
      'illegal-action act-again',
    ],
    ...[
      'late-chips correct-bet',
      'off-limits correct-bet',
      'saw-own-card seat-out',
      'saw-own-card void-round',
    ],
    ...['shown-cards play-on', 'shown-cards void-seats'],
  ])
})

describe('a single slip is marked once, under its own name', () => {
  const duty = (name) => ({ type: 'duty', duty: name })
  const first = (to, wrong) => (due) => (due.duty ?? due.hints?.[0].to) === to && [wrong, wrong]
  const otherSeat =
    (to) =>
    (due, { places }) => {
      const other = due.hints?.[0].to === to && places.find(({ seat }) => seat !== due.hints[0].seat)
      return other && [{ type: 'seat', seat: other.seat }]
    }
  const calls = (answers) => [{ type: 'calls', answers }]
  const otherOption =
    (name) =>
    ({ asks, right }) => {
      const [key, [answer] = []] = Object.entries(right ?? {})[0] ?? []
      return (
        asks?.[0].name === name && calls({ [key]: [asks[0].options?.find((each) => each !== answer) ?? '1'] })
      )
    }
  const motionOf = ([first]) => (isNaN(first) ? first : 'pay')
  /** Where the right motions, from the last bet to the Ante, are these, changes each answer. */
  const settles = (skill, motions, change) => (due) => {
    const right = due.skill === skill && Object.entries(due.right)
    const fits = right && motions.test(right.map(([, answer]) => motionOf(answer)).join(' '))
    return (
      fits &&
      calls(Object.fromEntries(right.map(([key, answer], at) => [key, change(answer, key, at) ?? answer])))
    )
  }
  const onAnte = (answer) => (_, key) => (key.startsWith('on-ante') ? answer : undefined)
  const shares =
    (change) =>
    ({ right }) => {
      const changed =
        right?.winners &&
        change(
          right,
          right.winners.map((seat) => `share ${seat}`),
        )
      return changed && calls({ ...right, ...changed })
    }
  const stop = (answers) => [{ type: 'stop', answers }]

  const SLIPS = {
    'bets-open': first('close', duty('deal')),
    'too-early': first('ask', duty('burn')),
    'fold-left': first('take-fold', duty('burn')),
    'no-burn': first('burn', duty('turn')),
    'burnt-twice': first('turn', duty('burn')),
    'swept-early': first('settle', duty('sweep')),
    'out-of-order': first('deal', duty('open')),
    'settling-order': otherSeat('settle'),
    'wrong-turn': otherSeat('give-turn'),
    'fold-mishandled': otherOption('fold'),
    'hand-name': otherOption('hand'),
    'wrong-choices': otherOption('allowed'),
    uncalled: otherOption('uncalled'),
    'pot-size': otherOption('pot'),
    'win-taken': settles('payouts', /^pay/, () => ['take']),
    'win-pushed': settles('payouts', /^pay/, () => ['push']),
    'loss-paid': settles('payouts', /^take/, () => ['500']),
    'loss-pushed': settles('payouts', /^take/, (_, __, at) => (at === 0 ? ['push'] : undefined)),
    'tie-taken': settles('payouts', /^push/, () => ['take']),
    'tie-paid': settles('payouts', /^push/, () => ['500']),
    'ante-paid': settles('payouts', /pay push$/, onAnte(['500'])),
    'ante-taken': settles('payouts', /pay push$/, onAnte(['take'])),
    'ante-not-paid': settles('payouts', /pay pay$/, onAnte(['push'])),
    'main-amount': settles('payouts', /^pay/, (answer, _, at) => (at === 0 ? [...answer, '1'] : undefined)),
    'bonus-missed': settles('bonus', /pay/, () => ['take']),
    'bonus-amount': settles('bonus', /pay/, (answer) => [...answer, '1']),
    'bonus-not-taken': settles('bonus', /take/, () => ['push']),
    'losing-bonus-paid': settles('bonus', /take/, () => ['500']),
    pot: shares((right, [one]) => ({ [one]: [...right[one], '100'] })),
    'wrong-winner': shares(({ winners }) => winners.length > 1 && { winners: winners.slice(1) }),
    'odd-chip': shares(
      (right, [one, other]) =>
        other &&
        sum(right[one].map(Number)) !== sum(right[other].map(Number)) && {
          [one]: right[other],
          [other]: right[one],
        },
    ),
    'false-alarm': (_, { places }) =>
      stop({ fault: ['bet-size'], where: [`${places[0].seat}`], ruling: ['correct-bet'] }),
  }
  const FAULTS = {
    'fault-missed': (_, procedure, deck) => [dueAct(procedure, deck)],
    'fault-misnamed': (fault) =>
      stop({ ...rightStop(fault), fault: [fault.fault === 'bet-size' ? 'illegal-action' : 'bet-size'] }),
    ruling: (fault) =>
      stop({ ...rightStop(fault), ruling: [fault.ruling === 'correct-bet' ? 'void-round' : 'correct-bet'] }),
  }

  function expectOnce(name, rounds, slip) {
    let count = 0
    for (const round of rounds) {
      let isMade = false
      const { mistakes, scene } = deal(round, (procedure, _, deck) => {
        const acts = (!isMade && slip(procedure, deck)) || undefined
        isMade ||= !!acts && !(name === 'fault-missed' && procedure.fault.keeps && acts[0].type !== 'duty')
        return acts
      })
      expect(mistakes.map(({ mistake }) => mistake)).toEqual(isMade ? [name] : [])
      expect(scene.places.map(({ stack }) => stack)).toEqual(
        round.perfect.scene.places.map(({ stack }) => stack),
      )
      if (isMade && ++count === 100) return
    }
    expect(count).toBeGreaterThan(20)
  }

  test.each(Object.keys(SLIPS))('%s', (name) =>
    expectOnce(
      name,
      ROUNDS,
      (procedure) => !procedure.fault && SLIPS[name](procedure.due(), procedure.scene),
    ),
  )

  test.each(Object.keys(FAULTS))('%s', (name) => {
    const rounds = ROUNDS.filter(
      ({ plan, staged }) =>
        name !== 'fault-misnamed' || plan.game === 'indian-poker' || staged.fault?.fault !== 'bet-size',
    )
    expectOnce(
      name,
      rounds,
      (procedure, deck) => procedure.fault && FAULTS[name](procedure.fault, procedure, deck),
    )
  })
})

describe('the players', () => {
  const players = ofGame('holdem-bonus').flatMap(({ staged }) => staged.players)
  const share = (style, does) => {
    const own = players.filter((each) => each.style === style)
    return own.filter(does).length / own.length
  }

  test('keep their seats and stacks, and now and then buy in or leave', () => {
    const later = ROUNDS.filter(({ sitters }) => sitters.length > 0).flatMap(({ sitters, staged }) =>
      staged.players.map((player, at) => ({ player, was: sitters[at] })),
    )
    const stayed = later.filter(({ player }) => !player.isNew)
    expect(
      stayed.filter(({ player, was }) => ['seat', 'style', 'stack'].some((key) => player[key] !== was[key])),
    ).toEqual([])
    expect(stayed.length / later.length).toSatisfy((kept) => kept > 0.85 && kept < 0.98)
    expect(stayed.filter(({ player }) => player.buyIn > 0).length).toBeGreaterThan(100)
  })

  test('each have their own habits', () => {
    expect(share('timid', ({ decisions }) => decisions.flop === 'fold')).toBeGreaterThan(0.25)
    expect(share('wild', ({ decisions }) => decisions.river === 'bet')).toBeGreaterThan(0.8)
    expect(share('bonus-lover', ({ piles }) => piles.bonus.length > 0)).toBe(1)
    expect(share('mixer', ({ piles }) => new Set(piles.ante).size > 1)).toBeGreaterThan(0.95)
  })

  test('the exact one gives nothing up', () => {
    const rounds = ofGame('holdem-bonus')
      .filter(({ plan }) => !plan.realCards && plan.seats > 1)
      .slice(0, 40)
    const costs = rounds.flatMap((round) => {
      const exact = round.staged.players.find(({ style }) => style === 'exact')
      const felt = feltAfter(round)
      return exact
        ? reviewDecisions({ ...felt, seats: { [exact.seat]: felt.seats[exact.seat] } }).map(
            ({ antes }) => antes,
          )
        : []
    })
    expect([costs.length > 30, new Set(costs)]).toEqual([true, new Set([0])])
  })
})

test('a weak spot comes up more often', () => {
  const isWheel = (hand) => hand.name === 'straight' && decidingRanks(hand)[0] === '5'
  const wheels = (hot) =>
    Array.from({ length: 40 }, (_, nth) =>
      stageRound({ ...PLAN, seats: 1, level: 1 }, DEFAULT_SETTINGS, nth, [], hot),
    ).filter(({ hands, players: [{ seat }] }) => isWheel(bestHand(hands.board, hands[seat]))).length
  expect([wheels([]) < 8, wheels([{ drill: 'name-hand', hard: 'wheel' }]) > 14]).toEqual([true, true])
})

test('a table whose chips cannot make a bet says so', () => {
  const settings = { ...DEFAULT_SETTINGS, chips: [{ value: 1, colour: 'white' }] }
  expect(() => stageRound(PLAN, settings, 0, [], [])).toThrow('practice.no-stake')
})

test('when all have folded, a live Bonus is settled without the dealer’s cards, and opening them costs nothing', () => {
  const plan = { ...PLAN, seats: 1, level: 1, seed: 31 }
  const staged = stageRound(plan, DEFAULT_SETTINGS, 0, [], [])
  const { procedure, marker } = playRound(plan.game, DEFAULT_SETTINGS, { staged, acts: [] })
  const duties = []
  for (let due; (due = procedure.due());) {
    if (due.hints?.[0].to === 'settle')
      expect(() => marker.take({ type: 'duty', duty: 'open', ms: 0 })).toThrow('practice.nothing-there')
    duties.push(due.duty ?? due.hints?.[0].to ?? [])
    marker.take({ ...dueAct(procedure), ms: 0 })
  }
  expect(duties.flat()).toEqual(['close', 'deal', 'take-fold', 'settle', 'sweep'])
  expect(marker.marks.filter(({ mistake }) => mistake)).toEqual([])
})

test('a missed exposed card is one mistake, whatever is done in its place', () => {
  const exposed = ROUNDS.filter(({ staged }) => staged.fault?.fault.startsWith('exposed'))
  expect(exposed.length).toBeGreaterThan(5)
  for (const round of exposed) {
    const { mistakes } = deal(round, ({ fault }) => (fault ? [{ type: 'duty', duty: 'sweep' }] : undefined))
    expect(mistakes.map(({ mistake }) => mistake)).toEqual(['fault-missed'])
  }
})

describe('a test at the practice table', () => {
  const passes = (marks, rounds) =>
    scoreOfSitting({ plan: { length: 1, passMark: 90 }, ending: 'timed-out' }, marks, rounds).passed
  const [order, call] = [{ skill: 'procedure' }, { skill: 'hands' }]

  test('is not passed by one who never stops the game', () => {
    const missed = { skill: 'rulings', mistake: 'fault-missed' }
    expect(passes([order, ...Array(50).fill(call), missed], 1)).toBe(false)
  })

  test('is not passed by half a round', () => expect(passes([order, call], 0)).toBe(false))

  test('is passed by a faultless round with nothing to call', () => expect(passes([order], 1)).toBe(true))
})
