import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import { Refused } from '#core/base/refusal.ts'
import type { Answers, Calls } from '#core/drills/answers.ts'
import { type Ask, nextAsk, type Question } from '#core/games/drills.ts'
import type { Currency } from '#core/money/format.ts'
import type { Key } from '../keys/key.ts'
import {
  afterKey,
  back,
  type Calling,
  callingAt,
  canGoBack,
  checkAmount,
  choose,
  isReady,
  type Progress,
} from './calling.ts'

type Submit = (answers: Answers, ms: number) => Promise<unknown>

/** Where an unfinished answer is held. */
interface Keeping {
  /** Reactive, since another tab may go on with the same answer. */
  readonly kept: () => Calls | null
  readonly keep: Submit
}

/** Holds a trainee's calls, at the table or in a drill, times them and hands them in. */
export class Asking {
  readonly calling: ShallowRef<Calling> = shallowRef(callingAt({}))
  readonly ask: ComputedRef<Ask | undefined>
  readonly question: () => Question | null
  readonly #currency: () => Currency
  readonly #submit: Submit
  readonly #keep: Submit | undefined
  #started = performance.now()

  constructor(question: () => Question | null, currency: () => Currency, submit: Submit, keeping?: Keeping) {
    this.question = question
    this.#currency = currency
    this.#submit = submit
    this.#keep = keeping?.keep
    const answers = computed(() => this.calling.value.answers)
    this.ask = computed(() => {
      const current = question()
      return current ? nextAsk(current, answers.value) : undefined
    })
    watch(
      () => JSON.stringify(question()),
      () => this.#startFrom({ answers: {}, ms: 0 }),
      { flush: 'sync' },
    )
    watch(
      () => keeping?.kept(),
      (kept) => kept && this.#startFrom(kept),
      { flush: 'sync', immediate: true },
    )
  }

  get canGoBack(): boolean {
    return canGoBack(this.calling.value)
  }

  get isReady(): boolean {
    return isReady(this.calling.value, this.ask.value)
  }

  read(key: Key): (() => Promise<void>) | undefined {
    const question = this.question()
    const progress = question && afterKey(this.calling.value, question, key)
    return progress ? () => this.#carryOut(progress) : undefined
  }

  /** A button that stands for a key. */
  async press(name: string): Promise<void> {
    await this.read({ name, onPad: true, doubled: false })?.()
  }

  enter(): Promise<void> {
    return this.press('Enter')
  }

  async choose(option: string): Promise<void> {
    const question = this.question()
    if (question) await this.#carryOut(choose(this.calling.value, question, option))
  }

  back(): Promise<void> {
    return this.#carryOut(back(this.calling.value))
  }

  async #carryOut(progress: Progress): Promise<void> {
    if ('calling' in progress) {
      this.calling.value = progress.calling
      if (progress.refusal) throw new Refused(progress.refusal)
      return
    }
    const { answers, whole, amount } = progress
    try {
      if (amount) checkAmount(amount, known(this.question()), this.#currency())
      await (whole ? this.#submit : this.#keep)?.(answers, performance.now() - this.#started)
      // The last call stays open until the service has it, so that a failed write can be tried again.
      if (!whole) this.calling.value = callingAt(answers)
    } finally {
      this.calling.value = { ...this.calling.value, typed: '' }
    }
  }

  #startFrom({ answers, ms }: Calls): void {
    this.calling.value = callingAt(answers)
    this.#started = performance.now() - ms
  }
}
