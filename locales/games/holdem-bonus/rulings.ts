import { showCard } from '#core/cards/card.ts'
import type { Fact, Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { AFTER_PAYOUT } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { type Felt, hasFolded } from '#core/games/holdem-bonus/play/felt.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { type Currency, showAmount } from '#core/money/format.ts'
import { magnitude } from '#core/money/money.ts'
import { seated } from '#core/round/seat.ts'
import { isKey, type Translate } from '#locales/phrases/catalogue.ts'
import { listed, sentences } from '#locales/wording/text.ts'

export function wordRuling(t: Translate, felt: Felt, report: Irregularity, currency: Currency): string {
  const { verdict, voids, excess } = rulingOn(felt, report)
  if (verdict === 'void-round') {
    const cause = `ruling.after.${report.kind}`
    return sentences(t, [isKey(cause) ? t(cause) : '', t('verdict.void-round')])
  }
  if (verdict === 'void-seats') {
    const seats = voids.map((seat) => t('common.seat', { seat }))
    const others = seated(felt.seats).filter(({ seat, voided }) => !voided && !voids.includes(seat))
    const rest = others.length === 0 ? 'none' : others.every(hasFolded) ? 'folded' : 'playing'
    return sentences(t, [t('ruling.voidSeats', { seats: listed(t, seats) }), t(`ruling.rest.${rest}`)])
  }
  const values = {
    seat: report.seats[0] ?? '',
    card: report.card ? showCard(report.card) : '',
    amount: excess ? showAmount(magnitude(excess), currency) : '',
  }
  const remedy = `remedy.${excess ? (excess > 0 ? 'refund' : 'top-up') : report.kind}`
  return sentences(t, [isKey(remedy) ? t(remedy, values) : t('remedy.none'), t('verdict.play-on')])
}

export function nameRulingAfterPayout(t: Translate, fact: Fact): string | undefined {
  const kind = AFTER_PAYOUT.find((each) => fact.type === 'irregularity' && fact.kind === each)
  return kind && t(`afterPayout.${kind}`)
}
