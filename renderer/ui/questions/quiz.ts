import { type Answers, asksAfter, keyOf } from '#core/drills/answers.ts'
import { type Ask, nextAsk, type Question } from '#core/games/drills.ts'
import { gameOf } from '#core/games/games.ts'
import type { Chip } from '#core/money/chips.ts'
import { checkCoins, coinOf, type Currency } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import { type Fact, standingFacts } from '#core/round/entries.ts'
import { type AnyAsk, wordAsk } from '#locales/records/training.ts'
import { sentences } from '#locales/wording/text.ts'
import { t } from '../words/words.ts'

/** Calls that are made one after another, and handed in together. */
export interface Quiz<A extends AnyAsk = AnyAsk> {
  /** The calls start again when it changes. */
  readonly id: string
  readonly chips: readonly Chip[]
  next(answers: Answers): A | undefined
  word(ask: A): string
  /** Beside an amount. */
  hint?(ask: A): string
  /** Refuses one that can only be a slip of the finger. */
  checkAmount?(amount: Money): void
}

export function quizOn(question: Question, currency: Currency): Quiz<Ask> {
  const isWhole = (fact: Fact): boolean => !('amount' in fact) || Number(fact.amount) % coinOf(currency) === 0
  return {
    id: JSON.stringify(question),
    chips: question.chips,
    next: (answers) => nextAsk(question, answers),
    word: (ask) => wordAsk(t, ask, question),
    hint({ name }) {
      if (name === 'share' || name === 'worth') return ''
      const mayBeNothing = name === 'bonus' && question.drill !== 'table'
      return sentences(t, [t('training.winningsOnly'), mayBeNothing ? t('training.nothingPaid') : ''])
    },
    // A fraction of a yen is no answer, unless the question's own stakes have one.
    checkAmount(amount) {
      if (gameOf(question.game).banked && standingFacts<Fact>(question.steps).every(isWhole))
        checkCoins(amount, currency)
    },
  }
}

export function firstUnanswered<A extends AnyAsk>(asks: readonly A[], answers: Answers): A | undefined {
  return asksAfter(asks, answers).find((ask) => !Object.hasOwn(answers, keyOf(ask)))
}
