import type { MistakeOf } from '#core/drills/question.ts'
import type { Skill } from '#core/drills/skills.ts'
import type { Question } from '#core/games/indian-poker/drills.ts'
import type { Fact } from '#core/games/indian-poker/play/facts.ts'
import type { Felt } from '#core/games/indian-poker/play/felt.ts'
import { feltOf } from '#core/games/indian-poker/play/record.ts'
import type { Rules } from '#core/games/indian-poker/play/rules.ts'
import { settle, type SettledSeat, type Settlement } from '#core/games/indian-poker/play/settle.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { units } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { showCards, wordCardFact } from '#locales/wording/cards.ts'
import { labelled, listed, sentences, wordVoid } from '#locales/wording/text.ts'

function wordSeats(t: Translate, seats: readonly { seat: number }[]): string {
  return listed(
    t,
    seats.map(({ seat }) => t('common.seat', { seat })),
  )
}

function winnersIn({ seats, winners }: Settlement): SettledSeat[] {
  return seats.filter(({ seat }) => winners.includes(seat))
}

export function wordWinners(t: Translate, settlement: Settlement): string {
  if (settlement.voided) return t('fact.voidRound')
  const values = { seats: wordSeats(t, winnersIn(settlement)), pot: showAmount(settlement.pot) }
  return t(settlement.winners.length > 1 ? 'indian.share' : 'indian.wins', values)
}

/** Why they won, then the uncalled bet and the odd chips, if there are any. */
export function wordPot(t: Translate, settlement: Settlement): string[] {
  const { reason, uncalled, seats } = settlement
  const odd = seats.filter(({ oddChip }) => oddChip)
  return [
    t(`indian.why.${reason}`, { cards: showCards(winnersIn(settlement).flatMap(({ cards }) => cards)) }),
    uncalled ? t('indian.uncalled', { seat: uncalled.seat, amount: showAmount(uncalled.amount) }) : '',
    odd.length > 0 ? t('indian.oddChips', { seats: wordSeats(t, odd) }) : '',
  ].filter(Boolean)
}

export function wordSeatResult(t: Translate, { seat, received, net, stack }: SettledSeat): string {
  return t('indian.seatResult', {
    seat,
    received: showAmount(received),
    net: showSigned(net),
    stack: showAmount(stack),
  })
}

export function wordIndianResult(t: Translate, felt: Felt): string[] {
  const settlement = settle(felt)
  const seats = settlement.seats.map((seat) => wordSeatResult(t, seat))
  return [wordWinners(t, settlement), ...wordPot(t, settlement), ...seats]
}

export function wordIndianFact(t: Translate, fact: Fact, viewer?: Seat | null): string {
  const about = (text: string): string =>
    'seat' in fact && fact.seat ? labelled(t, t('common.seat', { seat: fact.seat }), text) : text
  switch (fact.type) {
    case 'opening':
      return t('indian.fact.opening', { round: fact.round })
    case 'stack':
      return about(showAmount(fact.stack))
    case 'leaver':
      return about(t('indian.left'))
    case 'returned':
      return labelled(t, t('common.seat', { seat: fact.toSeat }), t('indian.fact.rejoin'))
    case 'adjust':
    case 'top-up':
      return about(t(`indian.fact.${fact.type}`, { amount: showSigned(fact.amount) }))
    case 'act':
    case 'change':
      return about(t(`decision.${fact.action}`))
    case 'card':
      if (fact.card && fact.seat === viewer) return about(t('indian.ownCard'))
      return about(wordCardFact(t, fact))
    case 'irregularity':
      return about(t(`indian.${fact.kind}`))
    case 'void-round':
      return wordVoid(t, t('fact.voidRound'), fact.reason)
    default:
      return about(t(`indian.fact.${fact.type}`))
  }
}

export function wordIndianRules(t: Translate, rules: Rules): [string, string][] {
  return [
    ...(['ante', 'bet', 'startingStack', 'rounds'] as const).map((key): [string, string] => [
      t(`setting.${key}`),
      String(rules[key]),
    ]),
    [t('setting.suitsBreakTies'), t(`value.${rules.suitsBreakTies}`)],
    [t('setting.onExposure'), t(`value.${rules.onExposure}`)],
  ]
}

/** The table's own account of a pot, with the shares in place of the stacks, which a drill does not show. */
export function wordShares(t: Translate, question: Question): string[] {
  return sharesOn(t, feltOf(question))
}

function sharesOn(t: Translate, felt: Felt): string[] {
  const { seats } = settle(felt)
  const shares = seats
    .filter(({ received }) => received > 0)
    .map(({ seat, received }) => labelled(t, t('common.seat', { seat }), showAmount(received)))
  return [...wordIndianResult(t, felt).slice(0, -seats.length), shares.join(' · ')]
}

export function wordIndianSkill(t: Translate, felt: Felt, skill: Skill): string {
  return skill === 'pots' ? sentences(t, sharesOn(t, felt).slice(1)) : ''
}

export function wordWrongShare(t: Translate, question: Question, { seat }: MistakeOf<string>): string {
  const share = settle(feltOf(question)).seats.find((each) => each.seat === seat)?.received
  return share ? t('training.shareDue', { amount: showAmount(share) }) : t('training.noShare')
}

export function wordIndianPlacard(t: Translate, { rules }: { readonly rules: Rules }): string[] {
  return [
    t('indian.stakes', { ante: showAmount(units(rules.ante)), bet: showAmount(units(rules.bet)) }),
    ...(rules.suitsBreakTies ? [t('setting.suitsBreakTies')] : []),
    ...(rules.onExposure === 'out' ? [t('indian.seenIsOut')] : []),
  ]
}
