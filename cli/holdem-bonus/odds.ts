import { codeOf } from '#core/cards/card.ts'
import {
  bonusEdge,
  flopBetValue,
  FOLD_VALUE,
  handsToFold,
  houseEdge,
} from '#core/games/holdem-bonus/odds/edges.ts'
import { startingHandOf } from '#core/games/holdem-bonus/odds/starting-hands.ts'
import { CardReader } from '#core/round/file-parts.ts'
import { showPercent } from '#locales/games/holdem-bonus/odds.ts'
import { labelled, wordCode } from '#locales/wording/text.ts'
import { readRulesFile } from '#service/holdem-bonus/sheet-file.ts'
import { EXIT, type Exit, type GlobalOptions, print, t, tell } from '../terminal/output.ts'

export async function odds(
  options: GlobalOptions & { rules?: string; cards?: string; board?: string },
): Promise<Exit> {
  const rules = readRulesFile(options.rules)
  if (options.cards === undefined && options.board === undefined) {
    const result = { houseEdge: houseEdge(rules), bonusEdge: bonusEdge(rules), folds: handsToFold(rules) }
    const lines = [
      labelled(t, t('odds.houseEdge'), showPercent(result.houseEdge)),
      labelled(t, t('odds.bonusEdge'), showPercent(result.bonusEdge)),
      labelled(t, t('odds.folds'), result.folds.join(' ')),
      ...(result.bonusEdge < 0 ? [t('odds.favoursPlayer')] : []),
    ]
    await print(options.json ? JSON.stringify(result) : lines.join('\n'))
    return EXIT.ok
  }

  const reader = new CardReader()
  const hole = reader.read(options.cards, 'player', [2])
  const board = reader.read(options.board, 'board', [3, 4])
  const [one, other] = hole.map(codeOf)
  if (one === undefined || other === undefined) {
    tell(t('cli.cardsNeeded'))
    return EXIT.badInput
  }
  const values =
    board.length === 0
      ? { bet: flopBetValue(startingHandOf(one, other), rules), fold: FOLD_VALUE }
      : (await import('#core/games/holdem-bonus/odds/decision.ts')).decisionValue(hole, board, rules)
  const lines = Object.entries<number>({ ...values })
    .sort(([, first], [, second]) => second - first)
    .map(([decision, value]) =>
      labelled(t, wordCode(t, 'decision', decision), t('odds.antes', { antes: value.toFixed(6) })),
    )
  await print(options.json ? JSON.stringify(values) : lines.join('\n'))
  return EXIT.ok
}
