import { known } from '#core/base/invariant.ts'
import { fiveCards } from '#core/cards/hand.ts'
import type { MistakeOf } from '#core/drills/question.ts'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { settle } from '#core/games/holdem-bonus/play/settle.ts'
import { dueOn } from '#core/games/holdem-bonus/play/slips.ts'
import { cutChips } from '#core/money/cut.ts'
import { showAmount } from '#core/money/format.ts'
import { isKey, type Translate } from '#locales/phrases/catalogue.ts'
import { showCards, wordHand } from '#locales/wording/cards.ts'
import { wordNet, wordStacks } from '#locales/wording/money.ts'
import { capitalise, labelled } from '#locales/wording/text.ts'
import { wordShowdown, wordWhy } from './result.ts'
import { wordRuling } from './rulings.ts'

export function wordWhyMistaken(t: Translate, question: Question, { seat, part }: MistakeOf<string>): string {
  const { seats, dealerHand } = settle(feltOf(question))
  const result = seats.find((each) => each.seat === seat)
  return result && part
    ? wordWhy(t, result, part, question.rules)
    : labelled(t, t('common.dealer'), wordHand(t, known(dealerHand)))
}

export function wordHoldemSolution(t: Translate, question: Question): string[] {
  const { drill, amount, chips, report } = question
  if (drill === 'table') return []
  if (amount) {
    const stacks = wordStacks(cutChips(amount, chips).stacks)
    return [t('training.cutSolution', { amount: showAmount(amount), stacks })]
  }
  const felt = feltOf(question)
  if (report) {
    const principle = `principle.${report.kind}`
    return [
      wordRuling(t, report, rulingOn(felt, report), 'chips'),
      isKey(principle) ? t(principle) : '',
    ].filter(Boolean)
  }
  const seat = known(settle(felt).seats[0])
  const showdown = known(seat.showdown)
  if (drill === 'name-hand')
    return [labelled(t, capitalise(wordHand(t, showdown.player)), showCards(fiveCards(showdown.player)))]
  if (drill === 'who-wins')
    return [
      wordShowdown(t, showdown),
      labelled(t, t('training.player'), showCards(fiveCards(showdown.player))),
      labelled(t, t('common.dealer'), showCards(fiveCards(showdown.dealer))),
    ]
  const parts = (['main', 'bonus'] as const).filter((part) =>
    part === 'main' ? drill === 'settle' : seat.bets.some(({ bet }) => bet === 'bonus'),
  )
  return parts.map(
    (part) =>
      `${labelled(t, t(`part.${part}`), wordNet(t, dueOn(seat, part)))} — ${wordWhy(t, seat, part, felt.rules)}`,
  )
}
