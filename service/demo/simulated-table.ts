import { known } from '#core/base/invariant.ts'
import { Random } from '#core/base/random.ts'
import { type MovementKind, trayBooks, type TrayCount } from '#core/books/tray.ts'
import { simulatedGo } from '#core/games/drills.ts'
import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { cutChips } from '#core/money/cut.ts'
import { hundredths, total, units } from '#core/money/money.ts'
import { type Seat, SEATS } from '#core/round/seat.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import type { Ledger } from '#db/ledger.ts'
import { nextRoundNumber } from '#db/rounds.ts'
import { readSettings } from '#db/settings.ts'
import { trayFigures } from '#db/shifts.ts'
import { readTable } from '#db/table.ts'
import { readCall, runHandler } from '../calls/dispatch.ts'
import type { Context, InputOf, OutputOf } from '../calls/handler.ts'
import { Unlocks } from '../calls/unlocks.ts'
import { historyHandlers } from '../history/handlers.ts'
import { peopleHandlers } from '../people/handlers.ts'
import { openingOf } from '../rounds/carry-over.ts'
import { roundDetail } from '../rounds/detail.ts'
import { settingsHandlers } from '../settings/handlers.ts'
import { shiftHandlers } from '../shifts/handlers.ts'
import { trayLeftFor } from '../shifts/handover.ts'
import { enter } from '../table/dealing.ts'
import { tableHandlers } from '../table/handlers.ts'
import { trainingHandlers } from '../training/handlers.ts'

const HANDLERS = {
  ...tableHandlers,
  ...peopleHandlers,
  ...historyHandlers,
  ...shiftHandlers,
  ...settingsHandlers,
  ...trainingHandlers,
}
type Handlers = typeof HANDLERS

// Invented, like the play itself.
const TRAINEES = [
  'Aoi',
  'Ben',
  'Chika',
  'Daniel',
  'Emi',
  'Finn',
  'Goro',
  'Hana',
  'Mika',
  'Ren',
  'さくら',
  '大輝',
]
const SUPERVISOR = 'Sample supervisor'
const SWAP_MS = 20 * 60_000
/** Few enough that each has a chart to show. */
const DRILLERS = 5
const ANSWERS_A_SITTING = 5
const LOW_TRAY = units(50_000)

function stacksOf(amount: number): TrayCount {
  return cutChips(hundredths(amount), STAKES_PRESETS.dollar.chips).stacks.map(({ value, count }) => ({
    value,
    count,
  }))
}

/** A dealer school's day at one table. */
export class SimulatedTable {
  readonly #ledger: Ledger
  readonly #random: Random
  /** Apart, so that drills leave a seed's rounds as they are. */
  readonly #drillRandom: Random
  readonly #unlocks = new Unlocks()
  readonly #seed: number
  #now = 0
  #sittings = 0
  #seats: Seat[] = []

  constructor(ledger: Ledger, seed: number) {
    this.#ledger = ledger
    this.#random = new Random(seed)
    this.#drillRandom = new Random(seed + 1)
    this.#seed = seed
  }

  workShift(start: number, rounds: number): void {
    const random = this.#random
    this.#now = start + random.below(600_000)
    this.#run('settings.preset', 'dollar')
    this.#run('table.roster', TRAINEES)
    const counted = random.chance(0.85)
    if (counted) this.#run('shift.count-opening', this.#openingTray())
    const present = random.shuffled(TRAINEES).slice(0, 8)
    for (const player of present) this.#moveChips('buy-in', 500, player)

    let swapAt = 0
    for (let dealt = 0; dealt < rounds; dealt++) {
      if (this.#now >= swapAt) {
        this.#swapDealer(present)
        swapAt = this.#now + SWAP_MS
      }
      // Each day ends with a few rounds of the second game.
      if (dealt === Math.ceil(rounds * 0.9)) this.#run('table.game', 'indian-poker')
      const round = this.#deal()
      if (dealt === 1 || random.chance(0.006)) this.#correct(round)
      else if (random.chance(0.012)) this.#mispay(round)
      else if (random.chance(0.004)) this.#run('round.flag', { round, flagged: true })
      if (random.chance(0.008)) this.#moveChips(random.pick(['fill', 'fill', 'credit']), 1000, null)
    }
    this.#run('table.game', 'holdem-bonus')
    for (const player of present) this.#moveChips('return', random.between(2, 36) * 25, player)
    const shift = known(readTable(this.#ledger).shiftId)
    this.#run('shift.close', { shift, count: counted ? this.#countTray(shift) : null })
  }

  /** Two trainees drill after the shift. `practice`, from 0 to 1, makes them surer and faster. */
  drill(practice: number): void {
    const random = this.#drillRandom
    const settings = readSettings(this.#ledger)
    for (let turn = 0; turn < 2; turn++) {
      const name = known(TRAINEES[this.#sittings++ % DRILLERS])
      for (let count = 0; count < ANSWERS_A_SITTING; count++) {
        const [recipe, answers] = simulatedGo(settings, 0.45 - 0.35 * practice, random)
        const ms = Object.keys(answers).length * random.between(3000, 5000) * (2 - practice)
        this.#now += Math.ceil(ms)
        runHandler(
          this.#context(),
          readCall({ name: 'drill.answer', input: { name, recipe, answers, ms } }, HANDLERS),
        )
      }
    }
  }

  #swapDealer(present: string[]): void {
    present.push(known(present.shift()))
    this.#run('table.dealer', known(present[7]))
    for (const seat of SEATS) this.#run('table.name-seat', { seat, name: known(present[seat - 1]) })
    this.#seats = this.#random
      .shuffled(SEATS)
      .slice(0, this.#random.pick([4, 5, 6, 7, 7, 7]))
      .sort()
  }

  #deal(): number {
    const settings = readSettings(this.#ledger)
    const { game: id } = readTable(this.#ledger)
    const round = { game: id, rules: settings.rules[id], steps: [openingOf(this.#ledger, id)] }
    const game = gameOf(round.game)
    const steps = game.simulate(feltOf(round), this.#seats, settings, this.#random)
    const context = this.#context()
    enter(
      context,
      steps.map((step) => ({ step, at: this.#wait(1, 5) })),
      false,
    )
    this.#wait(15, 40)
    return this.#run('table.confirm', null)
  }

  /** A supervisor finds that a seat's Ante was keyed too low, or voids the round. */
  #correct(number: number): void {
    const { current, bets } = roundDetail(this.#ledger, number)
    const played = bets.find(({ bet, result }) => bet === 'ante' && result !== 'void')
    if (!played) return
    const voids = this.#random.chance(0.25)
    const reason = voids ? 'A card was found under the rack' : 'The Ante was keyed too low'
    const step = [
      voids
        ? { type: 'void-round', reason }
        : { type: 'ante', seat: played.seat, amount: played.stake + units(5) },
    ]
    this.#run('round.correct', { round: number, version: current.version, steps: [step], reason })
  }

  #mispay(round: number): void {
    const pushed = roundDetail(this.#ledger, round).bets.find(
      ({ bet, result }) => bet === 'ante' && result === 'push',
    )
    if (pushed)
      this.#run('round.mispay', {
        round,
        seat: pushed.seat,
        bet: 'ante',
        paid: pushed.stake,
        madeGood: this.#random.chance(0.8),
      })
  }

  #moveChips(kind: MovementKind, amount: number, player: string | null): void {
    this.#run('shift.move-chips', { kind, amount: units(amount), player })
  }

  /** As the last shift left it, or a full tray where that is unknown or has run low. */
  #openingTray(): TrayCount {
    const left = trayLeftFor(this.#ledger, Number.MAX_SAFE_INTEGER)
    const held = left ? Number(total([left.closing, left.since])) : 0
    if (held > LOW_TRAY) return stacksOf(held)
    return STAKES_PRESETS.dollar.chips.map(({ value }) => ({ value, count: value > units(500) ? 20 : 100 }))
  }

  #countTray(shift: number): TrayCount {
    const expected = Number(trayBooks(trayFigures(this.#ledger, shift)).expected)
    const lost = this.#random.chance(0.15) ? units(5) : 0
    return stacksOf(Math.max(expected - lost, 0))
  }

  #run<N extends keyof Handlers>(name: N, input: InputOf<Handlers[N]>): OutputOf<Handlers[N]> {
    this.#wait(1, 3)
    return runHandler(this.#context(), readCall({ name, input }, HANDLERS)) as OutputOf<Handlers[N]>
  }

  #wait(leastSeconds: number, mostSeconds: number): number {
    return (this.#now += this.#random.between(leastSeconds * 1000, mostSeconds * 1000))
  }

  #context(): Context {
    this.#unlocks.grant('demo', SUPERVISOR, this.#now)
    const newUid = (): string => `demo-${this.#seed}-${nextRoundNumber(this.#ledger)}`
    return {
      ledger: this.#ledger,
      now: this.#now,
      source: 'demo',
      unlocks: this.#unlocks,
      unlockKey: 'demo',
      newUid,
    }
  }
}
