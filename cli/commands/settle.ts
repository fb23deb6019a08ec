import { gameOf } from '#core/games/games.ts'
import { wordingOf } from '#locales/games/games.ts'
import { readRounds } from '#service/files/round-file.ts'
import {
  EXIT,
  type Exit,
  explain,
  type GlobalOptions,
  jsonError,
  print,
  printable,
  t,
  tell,
} from '../terminal/output.ts'

export async function settle(file: string, { json }: GlobalOptions): Promise<Exit> {
  let exit: Exit = EXIT.ok
  for (const { id, label, round } of readRounds(file)) {
    if (!round.ok) {
      exit = EXIT.badInput
      if (json) await print(JSON.stringify({ id, error: jsonError(round.refusal) }))
      else tell(`${explain(round.refusal)} [${jsonError(round.refusal).code}]`)
      continue
    }
    const { game, felt } = round.value
    if (json) await print(JSON.stringify({ id, ...gameOf(game).makeResult(felt) }))
    else
      await print(
        [t('common.round', { round: printable(label) }), ...wordingOf(game).result(t, felt)].join('\n  '),
      )
  }
  return exit
}
