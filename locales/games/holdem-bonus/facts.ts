import { showCard } from '#core/cards/card.ts'
import { wordCardFact } from '#locales/wording/cards.ts'
import type { Fact, Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { BONUS_LINES, type Rules } from '#core/games/holdem-bonus/play/rules.ts'
import { showAmount } from '#core/money/format.ts'
import type { Stakes } from '#core/round/stakes.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { capitalise, labelled, listed, wordVoid } from '#locales/wording/text.ts'

export function wordHoldemFact(t: Translate, fact: Fact): string {
  const seat = 'seat' in fact ? t('common.seat', { seat: fact.seat }) : ''
  switch (fact.type) {
    case 'ante':
    case 'bonus':
      return `${seat} ${t(`bet.${fact.type}`)} ${showAmount(fact.amount)}`
    case 'sit-out':
    case 'reinstate-seat':
      return labelled(t, seat, t(`fact.${fact.type}`))
    case 'keying':
      return t(`way.${fact.way}`)
    case 'deal':
      return t('fact.deal')
    case 'decide':
      return labelled(t, `${seat} ${t(`bet.${fact.street}`)}`, t(`decision.${fact.decision}`))
    case 'card': {
      const holder =
        typeof fact.holder === 'number' ? t('common.seat', { seat: fact.holder }) : t(`common.${fact.holder}`)
      return labelled(t, holder, wordCardFact(t, fact))
    }
    case 'muck':
      return labelled(t, seat, t(fact.mucked ? 'table.muck' : 'fact.unmuck'))
    case 'discard':
      return labelled(t, t('table.discards'), showCard(fact.card))
    case 'void-seat':
      return wordVoid(t, `${seat} ${t('outcome.void')}`, fact.reason)
    case 'void-round':
      return wordVoid(t, t('fact.voidRound'), fact.reason)
    case 'irregularity':
      return labelled(t, t('table.ruling'), wordIrregularity(t, fact))
  }
}

export function wordHoldemRules(t: Translate, rules: Rules): [string, string][] {
  return [
    [t('setting.anteQualifier'), capitalise(t(`qualifier.${rules.anteQualifier}`))],
    [t('setting.bonusOnFold'), t(`value.${rules.bonusOnFold}`)],
    ...BONUS_LINES.flatMap((line): [string, string][] => {
      const odds = rules.bonusPays[line]
      return odds === null ? [] : [[t(`line.${line}`), t('common.odds', { odds })]]
    }),
  ]
}

export function wordIrregularity(t: Translate, fact: Irregularity): string {
  const details = [
    ...fact.seats.map((each) => t('common.seat', { seat: each })),
    fact.street ? t(`bet.${fact.street}`) : fact.during && t(`stage.${fact.during}`),
    fact.card && showCard(fact.card),
    fact.amount && t('ruling.putDown', { amount: showAmount(fact.amount) }),
  ].filter((detail) => typeof detail === 'string')
  return listed(t, [t(`irregularity.${fact.kind}`), ...details])
}

export function wordHoldemPlacard(
  t: Translate,
  { limits, currency, rules }: Stakes & { readonly rules: Rules },
): string[] {
  const ranges = (['ante', 'bonus'] as const).map((bet) => {
    const [low = '', high = ''] = [limits[bet].min, limits[bet].max].map((each) => showAmount(each, currency))
    return `${t(`bet.${bet}`)} ${t('table.range', { low, high })}`
  })
  const onFold = rules.bonusOnFold === 'lost' ? [t('table.foldLosesBonus')] : []
  return [...ranges, t('table.antePaysOn', { qualifier: t(`qualifier.${rules.anteQualifier}`) }), ...onFold]
}
