import { feltOf } from '#core/games/felt-of.ts'
import { gameOf } from '#core/games/games.ts'
import { readPreferences } from '#db/devices.ts'
import type { Ledger } from '#db/ledger.ts'
import type { Device } from '#db/pairings.ts'
import { knownName } from '#db/people.ts'
import type { RoundView, TableView } from './view.ts'

/** The table with a paired device's own preferences, and without what its role may not see. */
export function viewOn(device: Device | undefined, ledger: Ledger, view: TableView): TableView {
  if (!device) return view
  const name = device.name && knownName(ledger, device.name)
  const seen = name ? forTrainee(view, name) : device.role === 'pit' ? forWatching(view) : view
  return {
    ...seen,
    post: { role: device.role, table: device.table, name },
    setup: { ...seen.setup, ...readPreferences(ledger, device.id) },
  }
}

export function withCardsHidden(round: RoundView): RoundView {
  const game = gameOf(round.game)
  if (!game.hide) return round
  const felt = feltOf(round)
  return {
    ...round,
    steps: round.steps.map((step) =>
      step === 'undo' ? step : step.map((fact) => game.hide?.(fact, felt) ?? fact),
    ),
  }
}

function forWatching(view: TableView): TableView {
  return {
    ...view,
    round: withCardsHidden(view.round),
    ...{ answer: null, bookmark: null },
    test: view.test && { ...view.test, plan: { ...view.test.plan, seed: 0 } },
    setup: { ...view.setup, calls: null, seatCalls: null },
  }
}

/** Only the rules and the chips. Each part is named, so that a new one is not let through unseen. */
function forTrainee(
  { id, tables, revision, settings, round, sample, setup }: TableView,
  name: string,
): TableView {
  return {
    ...{ id, tables, revision, settings, sample, paired: true, post: null },
    round: { ...round, steps: [] },
    ...{ way: 'step-by-step', payFirst: false, previous: null, lastRound: null, shift: null },
    ...{ answer: null, test: null, bookmark: null, summons: null },
    ...{ left: [], startedMispays: [], supervisors: [], formerNames: [] },
    setup: {
      ...setup,
      dealer: name,
      roster: [name],
      payFirst: false,
      players: {},
      carried: {},
      calls: null,
      seatCalls: null,
    },
  }
}
