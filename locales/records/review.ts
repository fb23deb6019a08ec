import { amountIn, type Answers, keyOf } from '#core/drills/answers.ts'
import { type Ask, asksOf, type Mistake, type Question, solutionOf } from '#core/games/drills.ts'
import { showAmount } from '#core/money/format.ts'
import { hundredths } from '#core/money/money.ts'
import { placesIn } from '../games/games.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { wordPile } from '../wording/money.ts'
import type { Place } from '../wording/place.ts'
import { capitalise, listed } from '../wording/text.ts'
import { type AnyAsk, wordOption } from './training.ts'

/** One call as it was made, beside what was right. */
export interface CallRow {
  readonly label: string
  /** Null for a call that a wrong one before it left out. */
  readonly said: string | null
  /** Null for a call that only a wrong one before it led to. */
  readonly right: string | null
  readonly isRight: boolean
}

/** The calls on one seat, on the dealer's hand or on a whole drill. */
export interface Review extends Place {
  readonly rows: readonly CallRow[]
  readonly mistakes: readonly Mistake[]
}

/** A motion and the amount that it pays are read as one call. */
const AMOUNT_OF: Partial<Record<AnyAsk['name'], Ask['name']>> = { motion: 'main', 'bonus-motion': 'bonus' }

/** The mistakes are the ones that were recorded: an answer is never marked again. */
export function reviewOf(
  t: Translate,
  { question, answers, mistakes }: { question: Question; answers: Answers; mistakes: readonly Mistake[] },
): Review[] {
  return placesIn(t, question).map((place) => {
    const own = mistakes.filter(place.has)
    return { ...place, mistakes: own, rows: rowsAt(t, place, answers, own) }
  })
}

function rowsAt(t: Translate, place: Place, answers: Answers, mistakes: readonly Mistake[]): CallRow[] {
  const { question } = place
  const [said, right] = [answers, solutionOf(question)].map((given) => {
    const asks = asksOf(question, given).filter(place.asks)
    const isJoined = ({ name }: Ask): boolean => asks.some((each) => AMOUNT_OF[each.name] === name)
    return new Map(
      asks.filter((ask) => !isJoined(ask)).map((ask) => [keyOf(ask), { ask, text: wordCall(t, ask, given) }]),
    )
  }) as [Calls, Calls]
  const calls = new Map(said.size < right.size ? [...right, ...said] : [...said, ...right])
  return [...calls]
    .map(([key, { ask }]) => {
      const [one = null, other = null] = [said.get(key)?.text, right.get(key)?.text]
      // Other cards, other chips or another ruling may be as good as the solution's.
      const isAsGood = !mistakes.some(({ kind }) => ask.name !== 'five' || kind === 'five-cards')
      const shown = isAsGood ? one : other
      return {
        label: t(`call.${ask.name}`, { seat: ask.seat ?? 0 }),
        said: one,
        right: shown,
        isRight: one === shown,
      }
    })
    .filter((row) => row.said !== null || row.right !== null)
}

type Calls = Map<string, { ask: Ask; text: string }>

export function wordCall(t: Translate, ask: AnyAsk, answers: Answers): string {
  const said = answers[keyOf(ask)] ?? []
  const amount = AMOUNT_OF[ask.name]
  if (amount && said[0] === 'pay')
    return capitalise(
      t('motion.pay', { amount: showAmount(amountIn(answers[keyOf({ ...ask, name: amount })])) }),
    )
  if (ask.input === 'chips' && !ask.options?.includes(said[0] ?? ''))
    return wordPile(said.map((each) => hundredths(Number(each))))
  const inOrder = ask.options?.filter((option) => said.includes(option)) ?? said
  const words = inOrder.map((each) => wordOption(t, ask, each))
  return ask.name === 'five' ? words.join(' ') : listed(t, words)
}
