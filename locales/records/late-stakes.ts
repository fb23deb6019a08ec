import { showAmount } from '#core/money/format.ts'
import { bySeat, type LateStake } from '#core/round/late-stakes.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { labelled, listed, wordCode } from '../wording/text.ts'

/** One round's late stakes, a line for each seat. */
export function wordLateStakes(t: Translate, late: readonly (LateStake & { by: string | null })[]): string[] {
  return bySeat(late).map((changes) => {
    const [{ seat, by }] = changes
    const bets = changes.map(
      ({ bet, before, after }) => `${wordCode(t, 'bet', bet)} ${showAmount(before)} → ${showAmount(after)}`,
    )
    const signature = by ? t('late.signed', { name: by }) : t('late.unsigned')
    return `${labelled(t, t('common.seat', { seat }), listed(t, bets))} · ${signature}`
  })
}
