import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { Refused } from '#core/base/refusal.ts'
import type { Answers, Calls } from '#core/drills/answers.ts'
import type { AnyAsk } from '#locales/records/training.ts'
import type { Key } from '../keys/key.ts'
import {
  afterKey,
  back,
  type Calling,
  callingAt,
  canGoBack,
  choose,
  isReady,
  type Progress,
} from './calling.ts'
import type { Quiz } from './quiz.ts'

type Submit = (answers: Answers, ms: number) => Promise<unknown>

/** Where an unfinished answer is held. */
interface Keeping {
  /** Reactive, since another tab may go on with the same answer. */
  readonly kept: () => Calls | null
  readonly keep: Submit
}

/** Holds a trainee's calls, at the table or in a drill, times them and hands them in. */
export class Asking<Ask extends AnyAsk = AnyAsk> {
  readonly calling: ShallowRef<Calling> = shallowRef(callingAt({}))
  readonly ask: ComputedRef<Ask | undefined>
  readonly quiz: ComputedRef<Quiz<Ask> | null>
  readonly #submit: Submit
  readonly #keep: Submit | undefined
  #started = performance.now()

  constructor(quiz: () => Quiz<Ask> | null, submit: Submit, keeping?: Keeping) {
    this.quiz = computed(quiz)
    this.#submit = submit
    this.#keep = keeping?.keep
    const answers = computed(() => this.calling.value.answers)
    this.ask = computed(() => this.quiz.value?.next(answers.value))
    watch(
      () => this.quiz.value?.id,
      () => this.#startFrom({ answers: {}, ms: 0 }),
      { flush: 'sync' },
    )
    watch(
      () => keeping?.kept(),
      (kept) => kept && this.#startFrom(kept),
      { flush: 'sync', immediate: true },
    )
  }

  /** The call that is up, in words. */
  get title(): string {
    return (this.ask.value && this.quiz.value?.word(this.ask.value)) ?? ''
  }

  get canGoBack(): boolean {
    return canGoBack(this.calling.value)
  }

  get isReady(): boolean {
    return isReady(this.calling.value, this.ask.value)
  }

  read(key: Key): (() => Promise<void>) | undefined {
    const quiz = this.quiz.value
    const progress = quiz && afterKey(this.calling.value, quiz, key)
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
    const quiz = this.quiz.value
    if (quiz) await this.#carryOut(choose(this.calling.value, quiz, option))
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
      if (amount) this.quiz.value?.checkAmount?.(amount)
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
