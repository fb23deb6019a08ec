import { known } from '../base/invariant.ts'
import type { Random } from '../base/random.ts'
import type { Level } from '../drills/question.ts'
import { type Money, times, ZERO } from '../money/money.ts'
import { type Seat, SEATS } from '../round/seat.ts'
import { type Style, STYLES } from './terms.ts'

export interface Sitter {
  readonly seat: Seat
  readonly style: Style
  readonly stack: Money
}

/** As a round begins. */
export interface Player extends Sitter {
  readonly isNew: boolean
  readonly buyIn: Money
}

const LEAVES = { anyone: 0.04, broke: 0.5 }
/** A buy-in is a multiple of this many of the smallest bet. */
const BUY_IN = 50

/** Who sits for the next round: those who stay, and a newcomer in each other's seat. */
export function nextSitters(
  earlier: readonly Sitter[],
  count: number,
  level: Level,
  least: Money,
  random: Random,
): Player[] {
  const seats =
    earlier.length > 0 ? earlier.map(({ seat }) => seat) : random.shuffled(SEATS).slice(0, count).sort()
  const players = earlier
    .filter(({ stack }) => !random.chance(stack < 5 * least ? LEAVES.broke : LEAVES.anyone))
    .map(({ seat, style, stack }): Player => ({ seat, style, stack, isNew: false, buyIn: ZERO }))
  for (const seat of seats.filter((each) => !players.some((player) => player.seat === each))) {
    // Best play takes a hundredth of a second to work out, so one such player is enough.
    const styles = STYLES.filter((style) => style !== 'mixer' || level > 1)
    const absent = styles.filter((style) => !players.some((player) => player.style === style))
    const style = random.pick(absent.length > 0 ? absent : styles.filter((each) => each !== 'exact'))
    players.push({ seat, style, stack: ZERO, isNew: true, buyIn: ZERO })
  }
  return seats.map((seat) => known(players.find((player) => player.seat === seat)))
}

/** With enough bought to put down `needed`. */
export function covering<P extends Player>(player: P, needed: Money, least: Money): P {
  const lots = Math.max(Math.ceil((needed - player.stack) / (BUY_IN * least)), 0)
  return { ...player, buyIn: times(least, BUY_IN * lots) }
}
