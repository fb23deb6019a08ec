import { z } from 'zod'
import { refuse } from '../base/refusal.ts'
import { hundredths, type Money, sum } from '../money/money.ts'
import type { AskFor } from './question.ts'

/** By `keyOf` each ask: the options chosen, or amounts in hundredths. */
const answersSchema = z.record(z.string().max(20), z.array(z.string().max(20)).max(200))
export type Answers = z.infer<typeof answersSchema>

/** Answers, with the time that they took. */
export const callsSchema = z.strictObject({ answers: answersSchema, ms: z.number().min(0) })
export type Calls = z.infer<typeof callsSchema>

export function keyOf({ name, seat }: Pick<AskFor<string>, 'name' | 'seat'>): string {
  return seat ? `${name} ${seat}` : name
}

/** The answers to just these asks. Refuses unless each has one that it allows. */
export function answersTo(asks: readonly AskFor<string>[], given: Answers): Answers {
  return Object.fromEntries(asks.map((ask) => [keyOf(ask), checked(ask, given[keyOf(ask)])]))
}

function checked(ask: AskFor<string>, answer: string[] | undefined): string[] {
  const single = ask.input === 'choice' || ask.input === 'amount'
  const valid = (each: string): boolean => ask.options?.includes(each) ?? /^\d{1,12}$/.test(each)
  return answer?.every(valid) && (!single || answer.length === 1)
    ? answer
    : refuse('bad-request', { detail: keyOf(ask) })
}

export function amountIn(answer: readonly string[] | undefined): Money {
  return sum((answer ?? []).map((each) => hundredths(Number(each))))
}
