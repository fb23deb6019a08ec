import { type Card, showCard } from '#core/cards/card.ts'
import { type Answers, keyOf } from '#core/drills/answers.ts'
import { type Ask, asksOf, type Mistake, type MistakeKind, type Question } from '#core/games/drills.ts'
import { showAmount } from '#core/money/format.ts'
import { hundredths, type Money } from '#core/money/money.ts'
import type { Ending, Score } from '#core/school/table-test.ts'
import { wordWhyWrong } from '../games/games.ts'
import { isKey, type Translate } from '../phrases/catalogue.ts'
import { wordDifference, wordStacks } from '../wording/money.ts'
import { capitalise, labelled, listed, sentences, wordCode } from '../wording/text.ts'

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

export function wordMistake(t: Translate, question: Question, mistake: Mistake): string {
  const { kind, seat, difference } = mistake
  const name = t('why.plain', { comparison: wordMistakeKind(t, kind) })
  const text = sentences(t, [name, difference ? wordDifference(t, difference) : ''])
  const seated = seat && (question.drill === 'table' || question.drill === 'pot')
  const explained = sentences(t, [text, wordWhyWrong(t, question, mistake)])
  return seated ? labelled(t, t('common.seat', { seat }), explained) : explained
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
