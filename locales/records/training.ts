import { type Card, showCard } from '#core/cards/card.ts'
import type { Ask, Mistake, MistakeKind, Question } from '#core/games/drills.ts'
import { showAmount } from '#core/money/format.ts'
import { hundredths } from '#core/money/money.ts'
import type { Ending, Score } from '#core/school/table-test.ts'
import { wordWhyWrong } from '../games/games.ts'
import { isKey, type Translate } from '../phrases/catalogue.ts'
import { wordDifference } from '../wording/money.ts'
import { capitalise, labelled, sentences, wordCode } from '../wording/text.ts'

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
  if (name === 'motion' || name === 'bonus-motion') return wordCode(t, 'action', option)
  return wordCode(
    t,
    name === 'hand' || name === 'dealer-hand' ? 'hand' : name === 'outcome' ? name : 'option',
    option,
  )
}

/** Its name, and what it cost. */
export function nameMistake(t: Translate, { kind, difference }: Mistake): string {
  const name = t('why.plain', { comparison: wordMistakeKind(t, kind) })
  return sentences(t, [name, difference ? wordDifference(t, difference) : ''])
}

export function wordMistake(t: Translate, question: Question, mistake: Mistake): string {
  const { seat } = mistake
  const explained = sentences(t, [nameMistake(t, mistake), wordWhyWrong(t, question, mistake)])
  return seat && question.drill === 'pot' ? labelled(t, t('common.seat', { seat }), explained) : explained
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
