import { known } from '#core/base/invariant.ts'
import { GAME_IDS } from '#core/games/games.ts'
import { useService } from '#renderer/ui/service/store.ts'

export async function switchGame(): Promise<void> {
  const service = useService()
  await service.command(
    'table.game',
    known(GAME_IDS[(GAME_IDS.indexOf(service.table.round.game) + 1) % GAME_IDS.length]),
  )
}
