import { z } from 'zod'
import { refuse } from '../base/refusal.ts'
import { hundredths, type Money, sum } from '../money/money.ts'
import type { AskFor } from './question.ts'

/** By `keyOf` each ask: the options chosen, or amounts in hundredths. */
export const answersSchema = z.record(z.string().max(20), z.array(z.string().max(20)).max(200))
export type Answers = z.infer<typeof answersSchema>

/** Answers, with the time that they took. */
export const callsSchema = z.strictObject({ answers: answersSchema, ms: z.number().min(0) })
export type Calls = z.infer<typeof callsSchema>

export function keyOf({ name, seat }: Pick<AskFor<string>, 'name' | 'seat'>): string {
  return seat ? `${name} ${seat}` : name
}

/** Those that the answers so far lead to. */
export function asksAfter<A extends AskFor<string>>(asks: readonly A[], answers: Answers): A[] {
  return asks.filter(({ after }) => !after || answers[after[0]]?.includes(after[1]))
}

/** The answers to just these asks. Refuses unless each has one that it allows. */
export function answersTo(asks: readonly AskFor<string>[], given: Answers): Answers {
  return Object.fromEntries(asks.map((ask) => [keyOf(ask), checked(ask, given[keyOf(ask)])]))
}

function checked(ask: AskFor<string>, answer: string[] | undefined): string[] {
  const single = ask.input === 'choice' || ask.input === 'amount'
  const isOption = (each: string): boolean => !!ask.options?.includes(each)
  const isAmount = (each: string): boolean => /^\d{1,12}$/.test(each)
  const valid =
    ask.input === 'chips' || ask.input === 'amount'
      ? answer?.every(isAmount) || (answer?.length === 1 && answer.every(isOption))
      : answer?.every(isOption)
  return answer && valid && (!single || answer.length === 1)
    ? answer
    : refuse('bad-request', { detail: keyOf(ask) })
}

export function amountIn(answer: readonly string[] | undefined): Money {
  return sum((answer ?? []).map((each) => hundredths(Number(each))))
}

/** An answer left for longer counts as this, so that a tea break does not skew the speed. */
export const LONGEST_ANSWER_MS = 600_000
