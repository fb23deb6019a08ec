import { known } from '#core/base/invariant.ts'
import { refuse } from '#core/base/refusal.ts'
import { GAME_IDS } from '#core/games/games.ts'
import { TEST_GAME } from '#core/school/table-test.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { withLeave } from '#renderer/ui/service/test-leave.ts'

export async function switchGame(): Promise<void> {
  const service = useService()
  // Refused here, so that no supervisor signs for a switch that cannot be made.
  if (service.begun) refuse('bad-action.mid-round')
  const game = known(GAME_IDS[(GAME_IDS.indexOf(service.table.round.game) + 1) % GAME_IDS.length])
  const change = (): Promise<void> => service.command('table.game', game)
  await (game === TEST_GAME ? change() : withLeave('game', change))
}
