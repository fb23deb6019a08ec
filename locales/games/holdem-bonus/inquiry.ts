import { showCard } from '#core/cards/card.ts'
import type { Stage } from '#core/games/holdem-bonus/play/bets.ts'
import type { Account, Finding, Query } from '#core/games/holdem-bonus/play/inquiry.ts'
import type { SoFar } from '#core/games/holdem-bonus/play/so-far.ts'
import { type Currency, showAmount } from '#core/money/format.ts'
import { type BySeat, SEATS } from '#core/round/seat.ts'
import { isKey, type Translate } from '#locales/phrases/catalogue.ts'
import { labelled, listed } from '#locales/wording/text.ts'

export function wordQuery(
  t: Translate,
  query: Query | Finding,
  { kind }: Account,
  players: BySeat<string>,
): string {
  if (query.asks === 'so-far') {
    const { seat } = query
    return t('inquiry.so-far', { who: [t('common.seat', { seat }), players[seat]].filter(Boolean).join(' ') })
  }
  const particular = `inquiry.${query.asks}.${kind ?? ''}`
  return t(isKey(particular) ? particular : `inquiry.${query.asks}`)
}

/** The answers so far, in the order in which they are asked. A plain void has its `reason` in place of a kind. */
export function wordAccount(t: Translate, account: Account, currency: Currency, reason?: string): string[] {
  const { topic, kind, seats, street, stage, card, amount } = account
  return [
    reason ?? (kind ? t(`irregularity.${kind}`) : topic && t(`topic.${topic}`)),
    seats &&
      listed(
        t,
        seats.map((seat) => t('common.seat', { seat })),
      ),
    street && t(`bet.${street}`),
    stage && t(`stage.${stage}`),
    card && showCard(card),
    amount && t('ruling.putDown', { amount: showAmount(amount, currency) }),
  ].filter((part) => typeof part === 'string')
}

/** The last seat that was answered for, so that a slip shows before the next. */
export function wordLastSeat(t: Translate, { soFar = {} }: Account, stage: Stage): string[] {
  const seat = SEATS.findLast((each) => soFar[each])
  const last = seat && soFar[seat]
  return last ? [labelled(t, t('common.seat', { seat }), wordSoFar(t, last, stage).label)] : []
}

/** What the seat last did, over the bets that lie in its circles. */
export function wordSoFar(
  t: Translate,
  { circles, yetToAct, decisions }: SoFar,
  stage: Stage,
): { label: string; detail?: string } {
  if (stage === 'showdown' || circles === 'fold') return { label: t(`circles.${circles}`) }
  const label = yetToAct
    ? t('soFar.yetToAct')
    : t(decisions[stage] === 'bet' ? 'soFar.bet' : 'soFar.check', { street: t(`bet.${stage}`) })
  if (stage !== 'river') return { label }
  return { label, detail: t(decisions.turn === 'bet' ? 'soFar.withTurn' : 'soFar.withoutTurn') }
}
