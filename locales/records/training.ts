import { type Card, showCard } from '#core/cards/card.ts'
import type { Ask, Mistake, Question } from '#core/games/drills.ts'
import { showAmount } from '#core/money/format.ts'
import { hundredths } from '#core/money/money.ts'
import type { Ask as PracticeAsk } from '#core/practice/terms.ts'
import type { Ending, Score } from '#core/school/table-test.ts'
import { wordWhyWrong } from '../games/games.ts'
import { isKey, type Translate } from '../phrases/catalogue.ts'
import { wordDifference } from '../wording/money.ts'
import { capitalise, labelled, sentences, wordCode } from '../wording/text.ts'

export type AnyAsk = Ask | PracticeAsk

/** A slip has the name that the Verify screen gives it. */
export function wordMistakeKind(t: Translate, kind: string): string {
  return capitalise(
    wordCode(t, ['slip', 'lapse'].find((each) => isKey(`${each}.${kind}`)) ?? 'mistake', kind),
  )
}

export function wordAsk(t: Translate, { name, seat }: Ask, { drill }: Question): string {
  if (seat && (drill === 'table' || drill === 'pot'))
    return labelled(t, t('common.seat', { seat }), t(`ask.${name}`))
  // With no seat named, a dealer could as well answer for the house.
  return name === 'outcome' ? t('training.playerOutcome') : capitalise(t(`ask.${name}`))
}

/** The section that words each call's options, where that is not `option`. */
const SECTIONS: Partial<Record<AnyAsk['name'], string>> = {
  ...{ motion: 'action', 'bonus-motion': 'action', hand: 'hand', 'dealer-hand': 'hand' },
  ...{ outcome: 'outcome', fault: 'fault', ruling: 'remedy' },
}

export function wordOption(t: Translate, { name, input }: AnyAsk, option: string): string {
  const isNumber = /^\d+$/.test(option)
  if (input === 'amount' || input === 'chips')
    return isNumber ? showAmount(hundredths(Number(option))) : wordCode(t, 'action', option)
  if (name === 'five') return showCard(option as Card)
  return isNumber ? t('common.seat', { seat: option }) : wordCode(t, SECTIONS[name] ?? 'option', option)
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
