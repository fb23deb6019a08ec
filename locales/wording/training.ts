import { fiveCards } from '#core/cards/hand.ts'
import { rulingOn } from '#core/holdem-bonus/ruling.ts'
import { settle } from '#core/holdem-bonus/settle.ts'
import type { Sheet } from '#core/holdem-bonus/sheet.ts'
import { dueOn } from '#core/holdem-bonus/slips.ts'
import { settle as settlePot } from '#core/indian-poker/settle.ts'
import type { Sheet as IndianSheet } from '#core/indian-poker/sheet.ts'
import { known } from '#core/invariant.ts'
import { cutChips } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { hundredths, type Money } from '#core/money/money.ts'
import { sheetOf } from '#core/round/sheet-of.ts'
import { type Card, showCard } from '#core/cards/card.ts'
import { asksOf } from '#core/training/asks.ts'
import type { Mistake, MistakeKind } from '#core/training/mistakes.ts'
import { type Answers, type Ask, keyOf, type Question } from '#core/training/question.ts'
import type { Ending, Score } from '#core/training/table-test.ts'
import { isKey, type Translate } from '../catalogue.ts'
import { wordNet } from './activity.ts'
import { showCards, wordHand } from './cards.ts'
import { wordShowdown, wordWhy } from './holdem-bonus.ts'
import { wordIndianResult } from './indian-poker.ts'
import { wordRuling } from './rulings.ts'
import { capitalise, labelled, listed, sentences, wordCode } from './text.ts'
import { wordDifference } from './verify.ts'

/** A slip has the name that the Verify screen gives it. */
export function wordMistakeKind(t: Translate, kind: MistakeKind): string {
  return capitalise(wordCode(t, isKey(`slip.${kind}`) ? 'slip' : 'mistake', kind))
}

export function wordAsk(t: Translate, { name, seat }: Ask, { drill }: Question): string {
  if (seat && (drill === 'table' || drill === 'pot'))
    return labelled(t, t('common.seat', { seat }), t(`ask.${name}`))
  // With no seat named, a dealer could as well answer for the house.
  return name === 'outcome' ? t('training.playerOutcome') : capitalise(t(`ask.${name}`))
}

export function wordOption(t: Translate, { name, options }: Ask, option: string): string {
  if (!options) return showAmount(hundredths(Number(option)))
  if (name === 'five') return showCard(option as Card)
  if (name === 'voids' || name === 'winners') return t('common.seat', { seat: option })
  return wordCode(
    t,
    name === 'hand' || name === 'dealer-hand' ? 'hand' : name === 'outcome' ? name : 'option',
    option,
  )
}

function wordStacks(stacks: readonly { value: Money; count: number }[]): string {
  return stacks.map(({ value, count }) => `${showAmount(value)} × ${count}`).join(' + ')
}

function wordCall(t: Translate, ask: Ask, said: readonly string[]): string {
  const { name, seat } = ask
  if (name === 'chips') {
    const values = said.map((each) => hundredths(Number(each))).sort((one, other) => other - one)
    const countOf = (value: Money): number => values.filter((each) => each === value).length
    return wordStacks([...new Set(values)].map((value) => ({ value, count: countOf(value) })))
  }
  const text = listed(
    t,
    said.map((each) => wordOption(t, ask, each)),
  )
  if (name === 'share' && seat) return labelled(t, t('common.seat', { seat }), text)
  if (name === 'dealer-hand') return labelled(t, t('common.dealer'), text)
  if (name === 'ante') return t(said[0] === 'yes' ? 'training.antePays' : 'training.antePushes')
  return name === 'bonus' || name === 'main' ? `${t(`part.${name}`)} ${text}` : text
}

/** What the trainee said: on one line, or for a real round on a line a seat. */
export function wordAnswers(t: Translate, question: Question, answers: Answers): string[] {
  const asks = asksOf(question, answers)
  const lineOf = ({ seat }: Ask): Ask['seat'] => (question.drill === 'table' ? seat : undefined)
  return [...new Set(asks.map(lineOf))].map((seat, index) => {
    const calls = asks
      .filter((ask) => lineOf(ask) === seat)
      .map((ask) => wordCall(t, ask, answers[keyOf(ask)] ?? []) || '–')
      .join(' · ')
    const line = seat ? labelled(t, t('common.seat', { seat }), calls) : calls
    return index === 0 ? t('training.said', { calls: line }) : line
  })
}

/** Names a mistake, and for a real round explains it too, since the whole round would be too much to read. */
export function wordMistake(
  t: Translate,
  question: Question,
  { kind, seat, part, difference }: Mistake,
): string {
  const name = t('why.plain', { comparison: wordMistakeKind(t, kind) })
  const text = sentences(t, [name, difference ? wordDifference(t, difference) : ''])
  if (question.drill !== 'table')
    return question.drill === 'pot' && seat ? labelled(t, t('common.seat', { seat }), text) : text
  const sheet = sheetOf(question) as Sheet
  const { seats, dealerHand } = settle(sheet)
  const result = seats.find((each) => each.seat === seat)
  if (!result || !part)
    return sentences(t, [text, labelled(t, t('common.dealer'), wordHand(t, known(dealerHand)))])
  return labelled(
    t,
    t('common.seat', { seat: result.seat }),
    sentences(t, [text, wordWhy(t, result, part, sheet.rules)]),
  )
}

/** The table's own account of a pot, with the shares in place of the stacks, which a drill does not show. */
function wordShares(t: Translate, sheet: IndianSheet): string[] {
  const { seats } = settlePot(sheet)
  const shares = seats
    .filter(({ received }) => received > 0)
    .map(({ seat, received }) => labelled(t, t('common.seat', { seat }), showAmount(received)))
  return [...wordIndianResult(t, sheet).slice(0, -seats.length), shares.join(' · ')]
}

/** The right answer to a drill, and why. */
export function wordSolution(t: Translate, question: Question): string[] {
  const { drill, amount, chips, report } = question
  if (drill === 'table') return []
  if (drill === 'pot') return wordShares(t, sheetOf(question) as IndianSheet)
  if (amount) {
    const stacks = wordStacks(cutChips(amount, chips).stacks)
    return [t('training.cutSolution', { amount: showAmount(amount), stacks })]
  }
  const sheet = sheetOf(question) as Sheet
  if (report) {
    const principle = `principle.${report.kind}`
    return [
      wordRuling(t, report, rulingOn(sheet, report), 'chips'),
      isKey(principle) ? t(principle) : '',
    ].filter(Boolean)
  }
  const seat = known(settle(sheet).seats[0])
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
      `${labelled(t, t(`part.${part}`), wordNet(t, dueOn(seat, part)))} — ${wordWhy(t, seat, part, sheet.rules)}`,
  )
}

export function wordVerdict(
  t: Translate,
  { ending, score }: { ending: Ending | null; score: Score },
): string {
  if (ending === 'abandoned') return t('test.abandoned')
  const { passed, percent, procedurePercent: procedure } = score
  const verdict = t(passed ? 'test.passed' : 'test.failed')
  // Without the lower mark, "Not passed (100%)" would read as an error.
  return procedure !== null && procedure < percent
    ? t('test.withProcedure', { verdict, percent, procedure })
    : t('test.withPercent', { verdict, percent })
}
