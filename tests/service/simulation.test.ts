import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { deal, decide, muck } from '../support/holdem.ts'
import { owedTo } from '../support/owed.ts'
import { openTable } from '../support/table.ts'

const ROUNDS = 2000
const ROUNDS_A_SHIFT = 250
const SEATS = [1, 2, 3, 4, 5, 6, 7]
const VOID = { type: 'void-round', reason: 'misdeal' }

const shown = (holder, cards, from = 0) =>
  cards.map((card, index) => ({ type: 'card', holder, index: from + index, card }))
const stake = (type, seat) => ({ type, seat: seat.seat, amount: seat[type] })
const houseNetOf = (round) => round.seats.reduce((net, seat) => net - owedTo(seat, round), 0)

/** What happened at the table, before anything is keyed. */
function imagine(random, rules) {
  const deck = random.shuffled(DECK)
  const seats = random
    .shuffled(SEATS)
    .slice(0, random.between(1, 7))
    .sort()
    .map((seat) => ({
      seat,
      ante: random.between(100, 100_000),
      bonus: random.chance(0.6) ? random.between(100, 10_000) : 0,
      cards: deck.splice(0, 2),
      flop: random.chance(0.8) ? 'bet' : 'fold',
      turn: random.pick(['bet', 'check']),
      river: random.pick(['bet', 'check']),
      mucked: random.chance(0.08),
    }))
  return { rules, seats, board: deck.splice(0, 5), dealer: deck.splice(0, 2), deck }
}

function factsOf({ seats, board, dealer }) {
  const playing = seats.filter(({ flop }) => flop === 'bet')
  const decisions = (street, who) => who.map((seat) => decide(seat.seat, street, seat[street]))
  const community = (from, to) => (playing.length > 0 ? shown('board', board.slice(from, to), from) : [])
  return [
    ...seats.flatMap((seat) => [stake('ante', seat), stake('bonus', seat)]),
    deal,
    ...[...decisions('flop', seats), ...community(0, 3)],
    ...[...decisions('turn', playing), ...community(3, 4)],
    ...[...decisions('river', playing), ...community(4, 5)],
    ...shown('dealer', dealer),
    ...seats.flatMap(({ seat, cards, mucked }) => (mucked ? [muck(seat)] : shown(seat, cards))),
  ]
}

/** Changes the model's round, and returns the facts that say so. */
function amend(random, round) {
  const seat = random.pick(round.seats)
  const kind = random.pick(['ante', 'ante', 'bonus', 'card', 'card', 'card', 'void-seat', 'void-round'])
  if (kind === 'void-round') {
    round.voided = true
    return [VOID]
  }
  if (kind === 'void-seat' && !seat.voided) {
    seat.voided = true
    return [{ type: 'void-seat', seat: seat.seat, reason: 'two players' }]
  }
  if (kind === 'card') {
    Object.assign(seat, { cards: round.deck.splice(0, 2), mucked: false })
    return shown(seat.seat, seat.cards)
  }
  const bet = kind === 'bonus' ? kind : 'ante'
  seat[bet] += random.between(1, 500)
  return [stake(bet, seat)]
}

test(
  'thousands of rounds of legal and illegal commands, retries, voids and corrections agree with a separate model',
  { tags: ['long'] },
  async () => {
    const random = new Random(20_260_115)
    const table = openTable()
    // Durability is the crash test's subject, and waiting for the disk would be most of this one's time.
    table.service.ledger.database.pragma('synchronous = OFF')
    const seen = { refusals: 0, retries: 0, undos: 0, voids: 0, corrections: 0 }
    const rounds = []
    const shiftNets = []
    let { revision, settings } = await table.view()

    async function accepted(name, input = null, unlock?) {
      const request = { name, input, id: randomUUID(), revision, unlock }
      const reply = await table.service.call(request)
      expect(reply.refusal, `${name} in round ${rounds.length}`).toBeUndefined()
      revision = reply.table.revision
      if (random.chance(0.1)) {
        const again = await table.service.call(request)
        expect([again.ok, again.value ?? null, again.table.revision]).toEqual([
          true,
          reply.value ?? null,
          revision,
        ])
        seen.retries++
      }
      return reply.value
    }

    async function supervised(name, input) {
      const key = randomUUID()
      await accepted('access.unlock', { key, name: 'Sato', pin: '' })
      return accepted(name, input, key)
    }

    async function tryIllegal({ seats }, keyed) {
      const [{ seat }] = seats
      const card = keyed.find(({ type }) => type === 'card')?.card
      const rightful = { type: 'ante', seat, amount: 12_345 }
      const correction = { round: 1, version: 1, steps: [[VOID]], reason: 'no unlock' }
      const [code, name, input, extra] = random.pick([
        [/^stale/, 'table.enter', [rightful], { revision: revision - 1 }],
        [/^out-of-limit/, 'table.enter', [rightful, { ...rightful, amount: 100_001 }]],
        [/^bad-request/, 'table.enter', [{ ...rightful, amount: -500 }]],
        [/^bad-request/, 'table.enter', [{ ...rightful, seat: 8 }]],
        [/^bad-action/, 'table.enter', [rightful, decide(seat, 'turn', 'fold')]],
        [/^bad-action/, 'table.enter', [rightful, deal, deal]],
        [/^needs-approval/, 'table.enter', [{ type: 'void-seat', seat, reason: 'no unlock' }]],
        [/^access.needed/, 'round.correct', correction],
        card
          ? [/^duplicate-card/, 'table.enter', [rightful, { type: 'discard', card }]]
          : [/^bad-request/, 'table.enter', []],
        keyed.includes(deal) ? [/^bad-request/, 'table.cheat', null] : [/^bad-action/, 'table.confirm', null],
      ])
      const reply = await table.service.call({ name, input, id: randomUUID(), revision, ...extra })
      expect(reply.refusal?.code, JSON.stringify([name, input])).toMatch(code)
      seen.refusals++
    }

    async function keyWithSlips(round) {
      const facts = factsOf(round)
      const keyed = facts.slice(0, random.between(1, facts.length - 1))
      const [seat] = round.seats
      await accepted('table.enter', keyed)
      await tryIllegal(round, keyed)
      if (random.chance(0.25)) {
        await accepted('table.enter', [{ ...stake('ante', seat), amount: 777 }])
        await accepted('table.enter', 'undo')
        seen.undos++
      }
      if (random.chance(0.15)) {
        round.voided = true
        round.seats = round.seats.filter((each) => keyed.some((fact) => fact.seat === each.seat))
        await accepted('table.enter', [VOID])
        seen.voids++
      } else await accepted('table.enter', facts.slice(keyed.length))
    }

    async function play(round) {
      const [seat] = round.seats
      await (random.chance(0.3) ? keyWithSlips(round) : accepted('table.enter', factsOf(round)))
      if (!round.voided && random.chance(0.03)) {
        seat.voided = true
        await supervised('table.enter-approved', [{ type: 'void-seat', seat: seat.seat, reason: 'left' }])
      }
      expect(await accepted('table.confirm')).toBe(rounds.push({ ...round, version: 1 }))
      return houseNetOf(round)
    }

    async function correct() {
      // Often a recent round, so that some are corrected more than once.
      const number =
        rounds.length - random.below(random.chance(0.5) ? Math.min(5, rounds.length) : rounds.length)
      const round = rounds[number - 1]
      if (round.voided) return 0
      const before = houseNetOf(round)
      const steps = [amend(random, round)]
      await supervised('round.correct', { round: number, version: round.version++, steps, reason: 'misread' })
      seen.corrections++
      return houseNetOf(round) - before
    }

    for (let shift = 1; rounds.length < ROUNDS; shift++) {
      const rules = {
        anteQualifier: shift & 1 ? 'straight' : 'flush',
        bonusOnFold: shift & 2 ? 'lost' : 'live',
      }
      const holdem = { ...settings.rules['holdem-bonus'], ...rules }
      const next = { ...settings, rules: { ...settings.rules, 'holdem-bonus': holdem } }
      await supervised('settings.save', { seen: settings, settings: next })
      settings = next
      let net = 0
      for (let dealt = 0; dealt < ROUNDS_A_SHIFT; dealt++) {
        net += await play(imagine(random, rules))
        if (random.chance(0.1)) net += await correct()
      }
      await supervised('shift.close', { shift, count: null })
      shiftNets.push(String(net))
    }

    const owed = rounds.flatMap((round, index) =>
      round.seats.map((seat) => ({ round: index + 1, seat: seat.seat, net: owedTo(seat, round) + 0 })),
    )
    const netsIn = (ledger, view) =>
      ledger.rows(`SELECT round_id AS round, seat, sum(net) AS net FROM ${view} GROUP BY 1, 2 ORDER BY 1, 2`)
    expect(netsIn(table, 'current_seats')).toEqual(owed)
    expect(netsIn(table, 'current_bets')).toEqual(owed)
    expect((await table.run('shift.page')).map(({ houseNet }) => houseNet).reverse()).toEqual(shiftNets)
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(50)
    expect(await table.run('ledger.audit')).toMatchObject({ ok: true, rounds: ROUNDS, supersededRounds: [] })

    // The first shift's debts come through both kinds of export.
    const early = owed.filter(({ round }) => round <= ROUNDS_A_SHIFT)
    const exported = (format) =>
      tableside(['export', '--shift', '1', '--format', format, '--ledger', table.path]).stdout
    const copy = scratch('copy.sqlite')
    expect(tableside(['import', '-', '--ledger', copy], exported('jsonl'))).toMatchObject({ status: 0 })
    expect(netsIn(openTable(copy), 'current_seats')).toEqual(early)
    const verified = JSON.parse(tableside(['verify', '-', '--json'], exported('csv')).stdout)
    expect(verified.rows.filter(({ error }) => error)).toEqual([])
    expect(verified).toMatchObject({ checked: early.length, wrong: 0 })
  },
)
