import type { Card } from '#core/cards/card.ts'
import { STREETS } from '#core/games/holdem-bonus/play/bets.ts'
import { decisionOf, type Felt, type FeltSeat } from '#core/games/holdem-bonus/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { seated } from '#core/round/seat.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import type { Particular } from '#locales/wording/particulars.ts'
import { labelled } from '#locales/wording/text.ts'

export function holdemParticulars(t: Translate, felt: Felt): Particular[] {
  return [
    { label: t('changed.round'), text: t(felt.voided ? 'outcome.void' : 'changed.stands') },
    ...ofCards(t, t('common.board'), felt.board),
    ...ofCards(t, t('common.dealer'), felt.dealer),
    ...seated(felt.seats).flatMap((seat) => ofSeat(t, seat)),
    ...ofCards(t, t('table.discards'), felt.discards),
  ]
}

function ofSeat(t: Translate, facts: FeltSeat): Particular[] {
  const seat = t('common.seat', { seat: facts.seat })
  return [
    { label: seat, text: t(facts.voided ? 'outcome.void' : facts.mucked ? 'table.muck' : 'changed.stands') },
    ...(['ante', 'bonus'] as const).map((bet) => ({
      label: labelled(t, seat, t(`bet.${bet}`)),
      text: facts[bet] ? showAmount(facts[bet]) : undefined,
    })),
    ...STREETS.map((street) => {
      const decision = decisionOf(facts, street)
      return { label: labelled(t, seat, t(`bet.${street}`)), text: decision && t(`decision.${decision}`) }
    }),
    ...ofCards(t, seat, facts.cards),
  ]
}

function ofCards(t: Translate, holder: string, cards: readonly (Card | null)[]): Particular[] {
  return cards.map((card, index) => ({ label: t('changed.card', { holder, nth: index + 1 }), card }))
}
