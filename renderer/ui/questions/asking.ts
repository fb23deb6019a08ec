import { computed, type ComputedRef, type Ref, ref, shallowRef, watch } from 'vue'
import { type Answers, type Calls, keyOf } from '#core/drills/answers.ts'
import { type Ask, nextAsk, type Question } from '#core/games/drills.ts'
import { type AmountDraft, useAmountDraft } from '../desk/amount-draft.ts'
import { digitOf, type Key } from '../keys/key.ts'

type Submit = (answers: Answers, ms: number) => Promise<unknown>

/** Where an unfinished answer is held. */
interface Keeping {
  /** Reactive, since another tab may go on with the same answer. */
  readonly kept: () => Calls | null
  readonly keep: Submit
}

/** Takes a trainee through a question's calls, at the table or in a drill, and times them. */
export class Asking {
  readonly amount: AmountDraft = useAmountDraft()
  /** The options picked, or the chips cut, for the current call. */
  readonly picked: Ref<string[]> = ref([])
  readonly ask: ComputedRef<Ask | undefined>
  readonly question: () => Question | null
  readonly #answers = shallowRef<Answers>({})
  readonly #submit: Submit
  readonly #keep: Submit | undefined
  #started = performance.now()

  constructor(question: () => Question | null, submit: Submit, keeping?: Keeping) {
    this.question = question
    this.#submit = submit
    this.#keep = keeping?.keep
    this.ask = computed(() => {
      const current = question()
      return current ? nextAsk(current, this.#answers.value) : undefined
    })
    watch(
      () => JSON.stringify(question()),
      () => {
        this.#moveTo({})
        this.#started = performance.now()
      },
      { flush: 'sync' },
    )
    watch(
      () => keeping?.kept(),
      (kept) => {
        if (!kept) return
        this.#moveTo(kept.answers)
        this.#started = performance.now() - kept.ms
      },
      { flush: 'sync', immediate: true },
    )
  }

  /** What the numbered buttons offer. */
  get options(): readonly string[] {
    const ask = this.ask.value
    return ask?.input === 'chips'
      ? (this.question()?.chips.map(({ value }) => String(value)) ?? [])
      : (ask?.options ?? [])
  }

  get canGoBack(): boolean {
    return (
      Object.keys(this.#answers.value).length + this.picked.value.length + this.amount.typed.value.length > 0
    )
  }

  /** A seat keeps its own number. Other options count from 1, and the tenth is 0. */
  keyFor(option: string): string {
    const name = this.ask.value?.name
    return name === 'voids' || name === 'winners' ? option : String((this.options.indexOf(option) + 1) % 10)
  }

  read(key: Key): (() => unknown) | undefined {
    const input = this.ask.value?.input
    const typing = input === 'amount' ? this.amount.read(key) : undefined
    if (typing || !input) return typing
    if (key.name === 'Undo') return this.canGoBack ? () => this.back() : undefined
    // A second Enter must not answer the next call with nothing.
    if (key.name === 'Enter') return () => this.isReady && this.enter()
    const option =
      digitOf(key) === undefined ? undefined : this.options.find((each) => this.keyFor(each) === key.name)
    return option === undefined ? undefined : () => this.choose(option)
  }

  get isReady(): boolean {
    if (this.ask.value?.name === 'five') return this.picked.value.length === 5
    return this.picked.value.length > 0 || this.amount.typed.value !== ''
  }

  async choose(option: string): Promise<void> {
    const input = this.ask.value?.input
    const picked = this.picked.value
    if (!this.options.includes(option)) return
    if (input === 'choice') return this.#give([option])
    this.picked.value =
      input === 'pick' && picked.includes(option)
        ? picked.filter((each) => each !== option)
        : [...picked, option].slice(0, 200)
  }

  enter(): Promise<void> {
    if (this.ask.value?.input !== 'amount') return this.#give([...this.picked.value])
    return this.amount.spend((amount) => this.#give([String(amount)]))
  }

  async back(): Promise<void> {
    if (this.amount.typed.value) this.amount.typed.value = ''
    else if (this.picked.value.length > 0) this.picked.value.pop()
    else await this.#holdAt(Object.fromEntries(Object.entries(this.#answers.value).slice(0, -1)))
  }

  async #give(answer: string[]): Promise<void> {
    const [ask, question] = [this.ask.value, this.question()]
    if (!ask || !question) return
    const answers = { ...this.#answers.value, [keyOf(ask)]: answer }
    // The last call stays open until the service has it, so that a failed write can be tried again.
    if (nextAsk(question, answers)) await this.#holdAt(answers)
    else await this.#submit(answers, performance.now() - this.#started)
  }

  async #holdAt(answers: Answers): Promise<void> {
    await this.#keep?.(answers, performance.now() - this.#started)
    this.#moveTo(answers)
  }

  #moveTo(answers: Answers): void {
    this.#answers.value = answers
    this.picked.value = []
    this.amount.typed.value = ''
  }
}
