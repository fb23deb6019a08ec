import { minus, type Money, sum } from '#core/money/money.ts'
import { type BySeat, type Seat, seated } from '#core/round/seat.ts'
import { type Felt, isSamePlayer, type Leaver, type Player, type Sitting } from './felt.ts'
import { isMatchOver } from './match.ts'

export interface Standing {
  readonly place: number
  readonly seat: Seat
  readonly name: string | null
  readonly stack: Money
  /** Its stack, less all that it bought. */
  readonly gain: Money
  /** Set for someone who has left, whose seat may be another's by now. */
  readonly leaver?: Leaver
}

type Result = Omit<Standing, 'place'>

function resultOf({ seat, stack, bought }: Player, name: string | null): Result {
  return { seat, name, stack, gain: minus(stack, bought) }
}

/** They sat down after the last round, and are not a player of it who came back. */
function isNewcomer(felt: Felt, player: Sitting): boolean {
  const before = felt.returns.filter(({ toSeat, toSitting }) =>
    isSamePlayer(player, { seat: toSeat, sitting: toSitting }),
  )
  return player.sitting > felt.earlierSittings && before.every((each) => isNewcomer(felt, each))
}

/** Null until the match is over. `goesBy` gives today's name for the one that a player left under. */
export function standingsOf(
  felt: Felt,
  players: BySeat<string> = {},
  goesBy = (name: string): string => name,
): Standing[] | null {
  if (!isMatchOver(felt)) return null
  const results = seated(felt.seats)
    .filter((player) => !isNewcomer(felt, player))
    .map((player) => resultOf(player, players[player.seat] ?? null))
  for (const leaver of felt.leavers) {
    const result = { ...resultOf(leaver, leaver.name && goesBy(leaver.name)), leaver }
    // One who played on with a fresh stack is still one player, with the gains of both sittings.
    const same = results.find(({ name }) => name !== null && name === result.name)
    if (same) results[results.indexOf(same)] = { ...same, gain: sum([same.gain, result.gain]) }
    else results.push(result)
  }
  // One who left level may only have been seated by a slip.
  const ranked = results.filter(({ leaver, gain }) => !leaver || gain !== 0)
  return ranked
    .map((each) => ({ ...each, place: 1 + ranked.filter(({ gain }) => gain > each.gain).length }))
    .sort((one, other) => one.place - other.place)
}
