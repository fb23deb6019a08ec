import { bettingOf } from '#core/games/indian-poker/play/betting.ts'
import { buttonOf, type Felt } from '#core/games/indian-poker/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { seated } from '#core/round/seat.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import type { Particular } from '#locales/wording/particulars.ts'
import { labelled, listed, wordCode } from '#locales/wording/text.ts'

export function indianParticulars(t: Translate, felt: Felt): Particular[] {
  const { taken } = bettingOf(felt)
  return [
    { label: t('changed.round'), text: t(felt.voided ? 'outcome.void' : 'changed.stands') },
    { label: t('changed.button'), text: t('common.seat', { seat: buttonOf(felt) }) },
    ...seated(felt.seats).flatMap(({ seat, stack, card }) => {
      const holder = t('common.seat', { seat })
      const actions = taken
        .filter((each) => each.seat === seat)
        .map(({ action }) => wordCode(t, 'decision', action))
      return [
        { label: labelled(t, holder, t('indian.stack')), text: showAmount(stack) },
        { label: holder, text: listed(t, actions) || undefined },
        { label: t('changed.onlyCard', { holder }), card },
      ]
    }),
  ]
}
