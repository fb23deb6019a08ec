import { GAME_WORDING } from '#locales/wording/games.ts'
import { readRounds } from '#service/files/rounds.ts'
import {
  type Exit,
  EXIT,
  explain,
  type GlobalOptions,
  jsonError,
  print,
  printable,
  t,
  tell,
} from '../output.ts'

export async function settle(file: string, { json }: GlobalOptions): Promise<Exit> {
  let exit: Exit = EXIT.ok
  for (const { id, label, round } of readRounds(file)) {
    if (!round.ok) {
      exit = EXIT.badInput
      if (json) await print(JSON.stringify({ id, error: jsonError(round.refusal) }))
      else tell(`${explain(round.refusal)} [${jsonError(round.refusal).code}]`)
      continue
    }
    const { game, sheet } = round.value
    if (json) await print(JSON.stringify({ id, ...game.makeResult(sheet) }))
    else
      await print(
        [t('common.round', { round: printable(label) }), ...GAME_WORDING[game.id].result(t, sheet)].join(
          '\n  ',
        ),
      )
  }
  return exit
}
