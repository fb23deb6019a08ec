import { attempt, type Refusal } from '#core/base/refusal.ts'
import { type Answers, keyOf } from '#core/drills/answers.ts'
import type { Money } from '#core/money/money.ts'
import type { AnyAsk as Ask } from '#locales/records/training.ts'
import { amountTyped, scaleOf, spoiltBy, typedAfter } from '../keys/amount-keys.ts'
import type { Key } from '../keys/key.ts'
import type { Quiz } from './quiz.ts'

/** How far a trainee has got with a question's calls. */
export interface Calling {
  readonly answers: Answers
  /** The options picked, or the chips cut, for the current call. */
  readonly picked: readonly string[]
  /** The digits of its amount so far. */
  readonly typed: string
}

/** What a key or a tap leads to: more of the current call, or other answers, to be kept or handed in. */
export type Progress =
  | { readonly calling: Calling; readonly refusal?: Refusal }
  | { readonly answers: Answers; readonly whole: boolean; readonly amount?: Money }

export function callingAt(answers: Answers): Calling {
  return { answers, picked: [], typed: '' }
}

/** What the buttons offer. */
export function optionsOf({ chips }: Quiz, { input, options = [] }: Ask): readonly string[] {
  return input === 'chips' ? [...chips.map(({ value }) => String(value)), ...options] : options
}

/** The dealer is 9 at the table too. */
const OWN_KEYS: Readonly<Record<string, string>> = { dealer: '9', none: '0' }
const MOTION_KEYS: Readonly<Record<string, string>> = { take: 'T', push: 'P' }

/** A seat keeps its own number. Other options count from 1, and the tenth is 0. */
export function keyFor(quiz: Quiz, ask: Ask, option: string): string {
  const own = ask.input === 'chips' ? MOTION_KEYS[option] : /^\d$/.test(option) ? option : OWN_KEYS[option]
  return own ?? String((optionsOf(quiz, ask).indexOf(option) + 1) % 10)
}

export function canGoBack({ answers, picked, typed }: Calling): boolean {
  return Object.keys(answers).length + picked.length + typed.length > 0
}

export function isReady({ picked, typed }: Calling, ask: Ask | undefined): boolean {
  return ask?.name === 'five' ? picked.length === 5 : picked.length > 0 || typed !== ''
}

/** Undefined for a key that the current call has no use for. */
export function afterKey(calling: Calling, quiz: Quiz, key: Key): Progress | undefined {
  const ask = quiz.next(calling.answers)
  if (!ask) return undefined
  const amount = ask.input === 'amount' && afterAmountKey(calling, quiz, ask, key)
  if (amount) return amount
  if (key.name === 'Undo') return canGoBack(calling) ? back(calling) : undefined
  // A second Enter must not answer the next call with nothing.
  if (key.name === 'Enter')
    return isReady(calling, ask) ? give(calling, quiz, ask, [...calling.picked]) : { calling }
  const option = optionsOf(quiz, ask).find((each) => keyFor(quiz, ask, each) === key.name)
  return option === undefined ? undefined : choose(calling, quiz, option)
}

/** As a bet is keyed: Enter, thousands or hundreds end it, and a stray key spoils the whole. */
function afterAmountKey(calling: Calling, quiz: Quiz, ask: Ask, key: Key): Progress | undefined {
  const scale = calling.typed && key.name === 'Enter' ? 1 : scaleOf(calling.typed, key)
  if (scale) {
    const amount = attempt(() => amountTyped(calling.typed, scale))
    return amount.ok
      ? { ...give(calling, quiz, ask, [String(amount.value)]), amount: amount.value }
      : { calling: { ...calling, typed: '' }, refusal: amount.refusal }
  }
  const typed = typedAfter(calling.typed, key) ?? spoiltBy(calling.typed, key)
  if (typed === undefined) return undefined
  const checked = attempt(() => typed && amountTyped(typed))
  return { calling: { ...calling, typed }, refusal: checked.ok ? undefined : checked.refusal }
}

export function choose(calling: Calling, quiz: Quiz, option: string): Progress {
  const ask = quiz.next(calling.answers)
  if (!ask || !optionsOf(quiz, ask).includes(option)) return { calling }
  if (ask.input === 'choice' || (ask.input === 'chips' && ask.options?.includes(option)))
    return give(calling, quiz, ask, [option])
  const picked =
    ask.input === 'pick' && calling.picked.includes(option)
      ? calling.picked.filter((each) => each !== option)
      : [...calling.picked, option].slice(0, 200)
  return { calling: { ...calling, picked } }
}

/** One step back: the amount, then the last pick, then the last call. */
export function back(calling: Calling): Progress {
  const { answers, picked, typed } = calling
  if (typed) return { calling: { ...calling, typed: '' } }
  if (picked.length > 0) return { calling: { ...calling, picked: picked.slice(0, -1) } }
  return { answers: Object.fromEntries(Object.entries(answers).slice(0, -1)), whole: false }
}

function give(calling: Calling, quiz: Quiz, ask: Ask, answer: string[]): Progress {
  const answers = { ...calling.answers, [keyOf(ask)]: answer }
  return { answers, whole: !quiz.next(answers) }
}
