import type { Random } from '#core/base/random.ts'
import { type Card, DECK } from '#core/cards/card.ts'
import type { Pile } from '#core/drills/piles.ts'
import { sum } from '#core/money/money.ts'
import type { House, Wish } from '#core/practice/game.ts'
import { covering, nextSitters } from '#core/practice/players.ts'
import type { Seat } from '#core/round/seat.ts'
import { dealOfKind, type HardKind } from '../drills/hard-deals.ts'
import { type Decision, type Street, STREETS } from '../play/bets.ts'
import type { Rules } from '../play/rules.ts'
import { wouldMuck } from '../simulated/choosing.ts'
import { dealHands } from '../simulated/dealing.ts'
import { stageFault } from './stage-fault.ts'
import type { Staged, StagedPlayer } from './staging.ts'
import { chooseDecision, choosePiles } from './styles.ts'

/** By level: how often a player waits to be asked, and how often one stakes an awkward mixture. */
const DITHERS = { 1: 0.06, 2: 0.1, 3: 0.14 }
const AWKWARD = { 1: 0, 2: 0.15, 3: 0.45 }

export function stage(wish: Wish<HardKind>, house: House<Rules>, random: Random): Staged {
  const { level, hard } = wish
  const least = house.limits.ante.min
  const sitters = nextSitters(wish.sitters, wish.seats, level, least, random)
  const seats = sitters.map(({ seat }) => seat)
  // The seat with the hard case must stay to show it, which best play need not.
  const [tested] =
    hard === 'plain'
      ? []
      : random.shuffled(sitters.filter(({ style }) => style !== 'exact' || seats.length === 1))
  const deck = random.shuffled(DECK)
  const hands = wish.realCards
    ? null
    : dealHands(tested ? stacked(deck, hard, seats.indexOf(tested.seat), house.rules, random) : deck, seats)

  const players = sitters.map((sitter): StagedPlayer => {
    const isTested = sitter === tested
    const awkward = random.chance(AWKWARD[level]) || (isTested && hard === 'awkward-stakes')
    const decide = (street: Street): Decision =>
      isTested && street === 'flop' ? 'bet' : chooseDecision(sitter, street, hands, house.rules, random)
    return {
      ...sitter,
      piles: choosePiles(
        sitter.style,
        { awkward, withBonus: isTested && hard.startsWith('bonus') },
        house,
        random,
      ),
      decisions: { flop: decide('flop'), turn: decide('turn'), river: decide('river') },
      dithers: STREETS.filter(() => random.chance(DITHERS[level])),
      mucks: !!hands && !isTested && wouldMuck(hands, sitter.seat, random),
      announces: !!hands && random.chance(0.3),
    }
  })
  const staged = wish.hasFault
    ? stageFault({ players, hands, fault: null }, house, random)
    : { players, hands, fault: null }
  const extra = (seat: Seat): Pile =>
    staged.fault?.seat === seat && 'pile' in staged.fault ? staged.fault.pile : []
  return {
    ...staged,
    players: staged.players.map((each) =>
      covering(each, sum([...Object.values(each.piles).flat(), ...extra(each.seat)]), least),
    ),
  }
}

/** Rearranges the deck so that it gives the `nth` seat a hard case. */
function stacked(deck: readonly Card[], hard: HardKind, nth: number, rules: Rules, random: Random): Card[] {
  const { board, dealer, hole } = dealOfKind(hard, rules, random)
  const rest = deck.filter((card) => ![...board, ...dealer, ...hole].includes(card))
  return [...board, ...dealer, ...rest.toSpliced(2 * nth, 0, ...hole)]
}
