import { known } from '#core/base/invariant.ts'
import { fiveCards, type Hand } from '#core/cards/hand.ts'
import { changeFor } from '#core/drills/chip-work.ts'
import type { MistakeOf } from '#core/drills/question.ts'
import type { Skill } from '#core/drills/skills.ts'
import type { Question } from '#core/games/holdem-bonus/drills/question.ts'
import type { Felt } from '#core/games/holdem-bonus/play/felt.ts'
import { feltOf } from '#core/games/holdem-bonus/play/record.ts'
import { dealerHandOf, resultsOf, settle, type SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import { dueOn } from '#core/games/holdem-bonus/play/slips.ts'
import { cutChips } from '#core/money/cut.ts'
import { showAmount } from '#core/money/format.ts'
import { magnitude, minus, type Money, sum, ZERO } from '#core/money/money.ts'
import type { Seat } from '#core/round/seat.ts'
import { isKey, type Translate } from '#locales/phrases/catalogue.ts'
import { showCards, wordHand } from '#locales/wording/cards.ts'
import { wordNet, wordPile, wordStacks } from '#locales/wording/money.ts'
import { capitalise, labelled, sentences } from '#locales/wording/text.ts'
import { wordShowdown, wordWhy } from './result.ts'
import { wordRuling } from './rulings.ts'

/** What a mistake's name leaves unsaid. A real round has no solution beside it, so there it also says what was right. */
export function wordWhyMistaken(t: Translate, question: Question, mistake: MistakeOf<string>): string {
  const { kind, seat, part, difference = ZERO } = mistake
  if (kind === 'chips') return difference === 0 ? t('training.tooManyChips') : ''
  if (kind === 'change') return difference === 0 ? t('training.cannotBet') : ''
  if (kind === 'ruling' || kind === 'stack-misread') return ''
  const real = question.drill === 'table'
  const felt = feltOf(question)
  const result = resultsOf(felt).find((each) => each.seat === seat)
  if (!result || !part) {
    const hand = result?.showdown?.player ?? dealerHandOf(felt)
    return real ? wordFive(t, known(hand), t(result ? 'training.player' : 'common.dealer')) : ''
  }
  return sentences(t, [
    wordSwing(t, dueOn(result, part), difference),
    real ? wordWhy(t, result, part, question.rules) : '',
    real && kind === 'main-amount' ? wordSum(t, result) : '',
  ])
}

/** To take where a payout is due, or to pay where the stake is lost, is out by more than either figure. */
function wordSwing(t: Translate, due: Money, difference: Money): string {
  const called = sum([due, difference])
  if (Math.sign(due) * Math.sign(called) >= 0) return ''
  const values = { due: showAmount(magnitude(due)), called: showAmount(magnitude(called)) }
  return t(due > 0 ? 'training.takenNotPaid' : 'training.paidNotTaken', values)
}

/** How a winner's main bets add up. */
function wordSum(t: Translate, seat: SettledSeat): string {
  const won = seat.bets.filter(({ bet, result }) => bet !== 'bonus' && result === 'win')
  const terms = won.map(({ bet, net }) => `${t(`bet.${bet}`)} ${showAmount(net)}`).join(' + ')
  return t('training.sum', { terms })
}

function wordFive(t: Translate, hand: Hand, holder: string): string {
  return labelled(
    t,
    holder,
    t('training.handOfCards', { hand: wordHand(t, hand), cards: showCards(fiveCards(hand)) }),
  )
}

export function wordHoldemSolution(t: Translate, question: Question): string[] {
  const { drill, chips, report, pile } = question
  if (drill === 'table') return []
  if (pile && drill === 'stack')
    return [t('training.worthIs', { stacks: wordPile(pile), amount: showAmount(sum(pile)) })]
  if (pile && question.amount)
    return [t('training.changeIs', { stacks: wordPile(changeFor(sum(pile), question.amount, chips)) })]
  const amount = pile ? sum(pile) : question.amount
  if (amount) {
    const { stacks, short } = cutChips(amount, chips)
    const values = { amount: showAmount(minus(amount, short)), stacks: wordStacks(stacks) }
    return [
      stacks.length > 0 ? t('training.cutSolution', values) : '',
      short > 0 ? t('training.cutShort', { short: showAmount(short) }) : '',
    ].filter(Boolean)
  }
  const felt = feltOf(question)
  if (report) {
    const principle = `principle.${report.kind}`
    return [wordRuling(t, felt, report, 'chips'), isKey(principle) ? t(principle) : ''].filter(Boolean)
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
  return parts.map((part) => {
    const working = part === 'main' && seat.outcome === 'win' ? wordSum(t, seat) : ''
    const why = sentences(t, [wordWhy(t, seat, part, felt.rules), working])
    return `${labelled(t, t(`part.${part}`), wordNet(t, dueOn(seat, part)))} — ${why}`
  })
}

/** Why a seat's hand or bets are as they are, or with no seat the dealer's hand. */
export function wordHoldemSkill(t: Translate, felt: Felt, skill: Skill, seat?: Seat): string {
  const result = resultsOf(felt).find((each) => each.seat === seat)
  if (skill === 'hands')
    return wordFive(
      t,
      known(result?.showdown?.player ?? dealerHandOf(felt)),
      t(result ? 'training.player' : 'common.dealer'),
    )
  if (!result || (skill !== 'payouts' && skill !== 'bonus')) return ''
  const why = wordWhy(t, result, skill === 'bonus' ? 'bonus' : 'main', felt.rules)
  if (skill === 'payouts') return sentences(t, [why, result.outcome === 'win' ? wordSum(t, result) : ''])
  return sentences(t, [
    why,
    result.line ? t('training.sum', { terms: showAmount(dueOn(result, 'bonus')) }) : '',
  ])
}
