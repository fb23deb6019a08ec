import { Random } from '../base/random.ts'
import type { Topic } from '../games/drills.ts'
import { type FactOf, type GameId, gameOf, type RulesOf } from '../games/games.ts'
import { practiceOf, type StagedOf } from '../games/practice.ts'
import type { House } from '../practice/game.ts'
import { Marker } from '../practice/marking.ts'
import type { Sitter } from '../practice/players.ts'
import type { Procedure } from '../practice/procedure.ts'
import type { TimedAct } from '../practice/terms.ts'
import { type Settings, STAKES_PRESETS } from '../table/settings.ts'
import { chooseRecipe } from './choose.ts'
import type { PracticePlan } from './practice-plan.ts'

/** A game among the players has practice chips, whatever the table's own are. */
export function houseOf<G extends GameId>(game: G, settings: Settings): House<RulesOf<G>> {
  const { currency, chips, limits } = gameOf(game).banked ? settings : STAKES_PRESETS.plain
  const rules: { readonly [Each in GameId]: RulesOf<Each> } = settings.rules
  return { currency, chips, limits, settling: settings.settling, rules: rules[game] }
}

/** The same plan, table and weak spots give the same round. */
export function stageRound(
  plan: PracticePlan,
  settings: Settings,
  nth: number,
  sitters: readonly Sitter[],
  hot: readonly Topic[],
): StagedOf {
  const { game, level, seats, realCards, faults } = plan
  const random = new Random(Math.imul(plan.seed, 7919) + nth)
  const weak = hot
    .filter(({ drill, hard }) => (gameOf(game).banked ? hard !== 'plain' : drill === 'pot'))
    .map(({ hard }): Topic => ({ drill: 'settle', hard: hard === 'plain' ? 'kicker' : hard }))
  const { hard } = chooseRecipe(random.below(2 ** 32), level, 'settle', weak)
  // One in each run of so many, so that a short sitting is not left without by chance.
  const hasFault =
    faults > 0 &&
    nth % faults === new Random(Math.imul(plan.seed, 31) + Math.floor(nth / faults)).below(faults)
  return practiceOf(game).stage(
    { seats, level, realCards, hasFault, hard, nth, sitters },
    houseOf(game, settings),
    random,
  )
}

export interface Played<G extends GameId = GameId> {
  readonly procedure: Procedure<FactOf<G>>
  readonly marker: Marker
}

/** The round after these acts. */
export function playRound<G extends GameId>(
  game: G,
  settings: Settings,
  { staged, acts }: { readonly staged: StagedOf<G>; readonly acts: readonly TimedAct[] },
): Played<G> {
  const procedure = practiceOf(game).begin(staged, houseOf(game, settings))
  const marker = new Marker(procedure, practiceOf(game))
  for (const act of acts) marker.take(act)
  return { procedure, marker }
}
