import type { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { bestHand, HAND_NAMES } from '#core/cards/hand.ts'
import { type Pile, pileOf } from '#core/drills/piles.ts'
import { minus, sum } from '#core/money/money.ts'
import type { House } from '#core/practice/game.ts'
import { MOST_CHIPS, smallestOf } from '#core/practice/stakes.ts'
import { STREETS } from '../play/bets.ts'
import type { Rules } from '../play/rules.ts'
import { handOf } from '../simulated/dealing.ts'
import type { Staged, StagedFault, StagedPlayer } from './staging.ts'

/** Null where the player, the cards or the table's limits leave no room for it. */
type Stager = (
  player: StagedPlayer,
  staged: Staged,
  house: House<Rules>,
  random: Random,
) => StagedFault | null

const hasRoom = (pile: Pile | null): pile is Pile => !!pile && pile.length > 0 && pile.length <= MOST_CHIPS
const plays = ({ decisions }: StagedPlayer): boolean => decisions.flop === 'bet'

const STAGERS: readonly Stager[] = [
  ({ seat, piles }) =>
    piles.bonus.length > 0 ? { fault: 'bonus-alone', seat, bet: 'ante', pile: [] } : null,

  ({ seat, piles }, _, { limits, chips }, random) => {
    const bet = piles.bonus.length > 0 && random.chance(0.5) ? 'bonus' : 'ante'
    const { min, max } = limits[bet]
    const over = pileOf(sum([max, random.pick(piles[bet])]), chips, MOST_CHIPS)
    const under = pileOf(minus(min, smallestOf(chips) < min ? smallestOf(chips) : min), chips, MOST_CHIPS)
    const [pile] = random
      .shuffled([over, under])
      .filter((each) => hasRoom(each) && (sum(each) > max || sum(each) < min))
    return pile ? { fault: 'off-limits', seat, bet, pile } : null
  },

  ({ seat, piles }, _, { limits }, random) => {
    const bet = piles.bonus.length > 0 && random.chance(0.5) ? 'bonus' : 'ante'
    const pile = [...piles[bet], random.pick(piles[bet]), random.pick(piles[bet])]
    return sum(pile) <= limits[bet].max ? { fault: 'late-chips', seat, bet, pile } : null
  },

  (player, _, __, random) => {
    const { seat, piles, decisions } = player
    const bet = random.pick(['flop', 'flop', 'turn', 'river'] as const)
    const own = piles[bet]
    const pile = random.pick([
      own.slice(0, -1),
      [...own, random.pick(own)],
      bet === 'flop' ? piles.ante : piles.flop,
    ])
    return plays(player) && decisions[bet] === 'bet' && hasRoom(pile)
      ? { fault: 'bet-size', seat, bet, pile }
      : null
  },

  (player, { hands }, _, random) => {
    if (!hands) return null
    const { seat } = player
    if (random.chance(0.35))
      return plays(player) ? { fault: 'dealer-exposed', seat, street: random.pick(STREETS) } : null
    const spare = random.shuffled(DECK.filter((card) => !Object.values(hands).flat().includes(card)))
    return { fault: 'exposed-card', seat, cards: spare.slice(0, random.pick([1, 1, 2])) }
  },

  (player, { hands }, _, random) =>
    hands && plays(player)
      ? { fault: 'shown-cards', seat: player.seat, street: random.pick(['turn', 'river', 'river']) }
      : null,

  (player, { hands }, _, random) => {
    if (!hands || !plays(player) || player.mucks) return null
    const held = HAND_NAMES.indexOf(bestHand(handOf(hands, 'board'), handOf(hands, player.seat)).name)
    const hand = HAND_NAMES[held + random.between(1, 3)]
    return hand ? { fault: 'false-claim', seat: player.seat, hand } : null
  },
]

/** Each kind is as likely as any other that there is room for. */
export function stageFault(staged: Staged, house: House<Rules>, random: Random): Staged {
  for (const stager of random.shuffled(STAGERS)) {
    for (const player of random.shuffled(staged.players)) {
      const fault = stager(player, staged, house, random)
      if (fault) return { ...staged, fault, players: staged.players.map((each) => cued(each, fault, random)) }
    }
  }
  return staged
}

/** The one at fault does not wait to be asked. On the river some others do, so that it matters who has acted. */
function cued(player: StagedPlayer, fault: StagedFault, random: Random): StagedPlayer {
  const street = 'street' in fault ? fault.street : 'bet' in fault ? fault.bet : null
  const others = player.dithers.filter((each) => each !== street)
  const waits = street === 'river' && 'street' in fault && random.chance(0.5)
  if (player.seat === fault.seat && fault.fault !== 'dealer-exposed') return { ...player, dithers: others }
  return waits ? { ...player, dithers: [...others, street] } : player
}
