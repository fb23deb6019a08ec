import { randomUUID } from 'node:crypto'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { movedBy } from '#core/books/differences.ts'
import { Ledger } from '#db/ledger.ts'
import { readCall, runHandler } from '#service/calls/dispatch.ts'
import { Unlocks } from '#service/calls/unlocks.ts'
import { HANDLERS } from '#service/handlers.ts'
import { auditFile } from '#service/ledger/audit.ts'
import { scratch } from '../support/folder.ts'
import { ante, cards, FLUSH_ROUND } from '../support/holdem.ts'

const BETS = ['ante', 'flop', 'turn', 'river']
const PLACES = [...BETS.map((bet) => ({ seat: 1, bet })), { seat: 2, bet: 'ante' }, { seat: 2, bet: 'flop' }]

/** What each place gains in `FLUSH_ROUND`, as corrections have left it. */
function dues({ stake, flush, voided }) {
  const first = stake * (flush ? 100 : -100)
  return [first, 2 * first, first, first, -1000, -2000].map((net) => (voided ? 0 : net))
}

const CORRECTIONS = {
  ante(round) {
    round.stake = round.stake === 25 ? 30 : 25
    return [ante(1, round.stake)]
  },
  card(round) {
    round.flush = !round.flush
    return cards(1, round.flush ? '4h' : '4c', 1)
  },
  void(round) {
    round.voided = true
    return [{ type: 'void-round', reason: 'a marked card' }]
  },
}

/**
 * A table at which chips move, and people say what they saw. It knows nothing of shifts' books: only what
 * is in the tray, and what each bet has really gained. A `slip` is a wrong cut that is not yet put right.
 */
class Pit {
  tray = 4_000_000
  shift = 0
  rounds = []
  /** Slips of this shift that nobody has reported, which no books could expect. */
  unreported = new Set()

  constructor(run, seen) {
    Object.assign(this, { run, seen })
  }

  hand(place, amount) {
    place.has += amount
    this.tray -= amount
  }

  miscut(round, index, by) {
    const place = round.places[index]
    if (by === 0 || place.slip) return
    this.hand(place, by)
    place.everSlipped = true
    place.slip = { cut: round.version, due: dues(round)[index], paid: place.has, reported: false }
    this.unreported.add(place)
  }

  open() {
    this.run('shift.count-opening', [{ value: 100, count: this.tray / 100 }])
    this.shift++
  }

  deal({ place, by }) {
    this.run('table.enter', FLUSH_ROUND)
    const number = this.run('table.confirm')
    const round = { number, version: 1, stake: 25, flush: true, places: PLACES.map((at) => ({ at, has: 0 })) }
    round.places.forEach((each, index) => this.hand(each, dues(round)[index]))
    this.miscut(round, place, by)
    this.rounds.push(round)
  }

  say(round, { at }, { cut, paid }, madeGood) {
    return this.run('round.mispay', { round: round.number, ...at, cut, paid, madeGood })
  }

  report({ flag: madeGood }, round, place = round.places.find(({ slip }) => slip)) {
    const slip = place?.slip
    if (!slip || (slip.reported && !madeGood)) return
    if (slip.pretended) {
      this.seen.add(this.unreported.has(place) ? 'reopened' : 'reopened in a later shift')
      if (madeGood) this.say(round, place, slip, false)
      slip.pretended = false
    }
    if (madeGood) {
      this.hand(place, slip.due - slip.paid)
      place.slip = undefined
    }
    this.say(round, place, slip, madeGood)
    this.seen.add(
      `${this.unreported.delete(place) || slip.reported ? 'known' : 'found in a later shift'} ${madeGood}`,
    )
    if (slip.cut < round.version) this.seen.add('reported after a later version')
    slip.reported = true
  }

  /** Says that a slip was made good, though no chips moved. Its next report reopens it. */
  pretend(_, round) {
    const place = round.places.find(({ slip }) => slip?.reported)
    if (!place) return
    this.say(round, place, place.slip, true)
    Object.assign(place.slip, { reported: false, pretended: true })
    this.unreported.add(place)
  }

  /** Reports a mispay that never was, and withdraws it. */
  falseAlarm({ place: index, flag }, round) {
    const place = round.places[index]
    if (place.everSlipped) return
    this.say(round, place, { paid: place.has + 700 }, flag)
    this.say(round, place, { paid: place.has }, flag)
  }

  correct({ how, flag: makeGood, place: index, by }, round) {
    if (round.voided) return
    const before = dues(round)
    const steps = [CORRECTIONS[how](round)]
    this.run('round.correct', {
      round: round.number,
      version: round.version++,
      steps,
      reason: how,
      makeGood,
    })
    const after = dues(round)
    const changes = (each) => after[each] !== before[each]
    const had = round.places.map(({ has }) => has)
    const wasSlipped = round.places[index].slip
    for (const [each, place] of round.places.entries()) {
      const squared = makeGood && PLACES.some(({ seat }, other) => seat === place.at.seat && changes(other))
      if (!place.slip?.reported) this.hand(place, after[each] - before[each])
      else if (squared || changes(each)) {
        if (squared) this.hand(place, after[each] - place.has)
        place.slip =
          place.has === after[each] ? undefined : { ...place.slip, due: after[each], paid: place.has }
        this.seen.add(`${how} over an open mispay ${makeGood}`)
      }
    }
    const handed = [1, 2].map((seat) =>
      round.places.reduce((all, { at, has }, each) => all + (at.seat === seat ? has - had[each] : 0), 0),
    )
    const told = movedBy(round.version, this.run('round.detail', round.number))
    expect([1, 2].map((seat) => told.find((each) => each.seat === seat)?.owed ?? 0)).toEqual(handed)
    if (changes(index) && !wasSlipped) this.miscut(round, index, by)
  }

  changeDealer(_, round) {
    const { number, version } = round
    this.run('round.reassign', { first: number, last: number, dealer: `Dealer ${version}` })
    round.version++
  }

  /** With `flag`, this shift's slips come to light first. Otherwise they are the whole of its variance. */
  close({ flag }) {
    const places = this.rounds.flatMap((round) => round.places.map((place) => ({ round, place })))
    const hidden = () => places.filter(({ place }) => this.unreported.has(place))
    if (flag) for (const { round, place } of hidden()) this.report({ flag: false }, round, place)
    const variance = hidden().reduce((all, { place: { slip } }) => all + slip.due - slip.paid, 0)
    this.run('shift.close', {
      shift: this.shift,
      count: [{ value: 100, count: this.tray / 100 }],
    })
    const report = this.run('shift.report', this.shift)
    expect(report.tray.variance).toBe(String(variance))
    expect(report.handover?.difference ?? '0').toBe('0')
    this.unreported.clear()
    if (flag) this.changeDealer({}, this.rounds[0])
    expect({ ...this.run('shift.report', this.shift), sinceClose: [] }).toEqual(report)
    this.open()
  }

  expectDebtsListed() {
    const debts = this.rounds.flatMap((round) =>
      round.places.flatMap(({ at, has, slip }, index) => {
        const owed = dues(round)[index] - has
        if (!slip) expect(owed).toBe(0)
        return slip?.reported ? `${round.number} ${at.seat} ${at.bet} ${owed}` : []
      }),
    )
    const listed = this.run('history.open-mispays')
    expect(listed.map(({ round, seat, bet, owed }) => `${round} ${seat} ${bet} ${owed}`).sort()).toEqual(
      debts.sort(),
    )
  }
}

/** The real handlers on a real ledger, without the console's wait for the disk and its backup at each close. */
function signedOn(ledger) {
  ledger.database.pragma('synchronous = OFF')
  const context = {
    ledger,
    now: 0,
    source: 'table',
    newUid: randomUUID,
    unlocks: new Unlocks(),
    unlockKey: 'key',
  }
  return (name, input) => {
    context.unlocks.grant('key', 'Sato', ++context.now)
    return ledger.transaction(() => runHandler(context, readCall({ name, input }, HANDLERS)))
  }
}

const event = fc.record({
  act: fc.constantFrom(
    ...'deal report report correct correct pretend falseAlarm changeDealer close'.split(' '),
  ),
  back: fc.constantFrom(1, 1, 1, 2),
  place: fc.nat(PLACES.length - 1),
  by: fc.constantFrom(0, 500, 2500, -500, -1000),
  how: fc.constantFrom('ante', 'ante', 'card', 'card', 'void'),
  flag: fc.boolean(),
})

test('whatever the order of mispays, corrections, voids and changes of dealer, the tray balances and debts are true', async () => {
  const seen = new Set()
  await fc.assert(
    fc.property(event, fc.array(event, { maxLength: 40, size: 'max' }), (first, events) => {
      const ledger = Ledger.openToWrite(scratch('ledger.sqlite'))
      const pit = new Pit(signedOn(ledger), seen)
      pit.open()
      for (const each of [{ ...first, act: 'deal' }, ...events, { ...first, act: 'close', flag: true }]) {
        pit[each.act](each, pit.rounds.at(-each.back) ?? pit.rounds[0])
        pit.expectDebtsListed()
      }
      ledger.close()
      expect(auditFile(ledger.path).finding).toBeNull()
    }),
    { numRuns: 60 },
  )
  expect([...seen].sort()).toEqual(
    [
      ...['true', 'false'].flatMap((flag) => [
        ...Object.keys(CORRECTIONS).map((how) => `${how} over an open mispay ${flag}`),
        `found in a later shift ${flag}`,
        `known ${flag}`,
      ]),
      'reopened',
      'reopened in a later shift',
      'reported after a later version',
    ].sort(),
  )
})
