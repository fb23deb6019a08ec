import { computed, type ComputedRef, nextTick, type ShallowRef, shallowRef } from 'vue'
import { type Refusal, Refused } from '#core/base/refusal.ts'
import type { Key as PhraseKey } from '#locales/phrases/catalogue.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { sentences } from '#locales/wording/text.ts'
import { refusalOf } from '../service/action.ts'
import { contact } from '../service/contact.ts'
import { t } from '../words/words.ts'

/** A way past a refusal, offered beside it. */
export interface Remedy {
  readonly label: PhraseKey
  readonly run: () => unknown
  /** Enter takes it too. */
  readonly byEnter?: boolean
}

export interface Notice {
  /** A problem and a warning are sounded. */
  readonly tone: 'problem' | 'warning' | 'caution'
  /** A function, so that it follows the language switch. */
  readonly text: () => string
  readonly remedy?: Remedy
}

/** A refusal that is the screen's own, such as a key that means nothing at the prompt. */
export class Miskey extends Error {
  readonly text: () => string
  readonly remedy: Remedy | undefined

  constructor(text: () => string, remedy?: Remedy) {
    super(text())
    this.text = text
    this.remedy = remedy
  }
}

/** For a `catch`: passes the error on, with a remedy if there is one for it. */
export function offering(remedyFor: (refusal: Refusal) => Remedy | false): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refused)) throw error
    const remedy = remedyFor(error.refusal)
    throw remedy ? new Miskey(() => wordRefusal(t, error.refusal), remedy) : error
  }
}

type Work = (notice: Notice | null) => unknown

export interface InputQueue {
  readonly notice: ShallowRef<Notice | null>
  /** A message that lasts as long as its cause. */
  readonly standing: ShallowRef<Notice | null>
  /** Both, unless the notice is a refusal: that has the line to itself. */
  readonly shown: ComputedRef<Notice | null>
  /** Adds to what this same key has already said. */
  readonly say: (notice: Notice) => void
  /** Runs a key or a tap once every earlier one has had its reply, so that each is read against the true prompt. */
  readonly push: (work: Work) => void
  /** The same, but not while the dealer is still typing on past a refusal that they have not seen. */
  readonly pushUnlessStopped: (work: Work) => void
  /** Queues what is no key of the dealer's, and so leaves a refusal on the screen and in force. */
  readonly slipIn: (work: Work) => void
  /** Follows `get`, but holds still while a key is carried out: a frame for each of its steps would make the last one wait. */
  readonly betweenKeys: <T>(get: () => T) => ComputedRef<T>
}

/** Nobody reads a message and answers it in less. */
const PAUSE_MS = 450

export function together(first: Notice | null, second: Notice): Notice {
  if (!first) return second
  return {
    tone: first.tone === 'warning' ? first.tone : second.tone,
    text: () => sentences(t, [first.text(), second.text()]),
    remedy: first.remedy ?? second.remedy,
  }
}

export function createInputQueue(): InputQueue {
  const notice = shallowRef<Notice | null>(null)
  const standing = shallowRef<Notice | null>(null)
  const shown = computed(() => {
    const [first, second] = [notice.value, standing.value]
    return first && second && first.tone !== 'problem' ? together(first, second) : (first ?? second)
  })
  const slipped = new WeakSet<Work>()
  const working = shallowRef(false)
  const waiting: Work[] = []
  let stop: { error: unknown; at: number } | null = null

  function refuse(error: unknown, dropped: boolean): void {
    const miskey = error instanceof Miskey ? error : undefined
    const refusal = miskey ? undefined : refusalOf(error)
    const { returns } = contact
    function cause(): string {
      if (refusal?.code === 'disconnected' && contact.returns !== returns) return t('contact.again')
      return refusal ? wordRefusal(t, refusal) : (miskey?.text() ?? '')
    }
    notice.value = {
      tone: 'problem',
      remedy: miskey?.remedy,
      text: () => sentences(t, [cause(), dropped ? t('app.dropped') : '']),
    }
    stop = { error, at: performance.now() }
  }

  async function carryOut(work: Work, onScreen: Notice | null): Promise<void> {
    working.value = true
    try {
      await work(onScreen)
    } finally {
      working.value = false
    }
    // The next key is read against what is on the screen.
    await nextTick()
  }

  async function drain(): Promise<void> {
    for (let work = waiting[0]; work; work = waiting[0]) {
      const onScreen = shown.value
      try {
        if (!slipped.has(work)) notice.value = stop = null
        const { returns } = contact
        await carryOut(work, onScreen)
        // A key that seems dead gets pressed again, and must not answer the prompts after it.
        if (contact.returns !== returns && waiting.length > 1) throw new Miskey(() => t('contact.back'))
        waiting.shift()
      } catch (error) {
        // What was typed ahead assumed that this step would succeed.
        const dropped = waiting.splice(0).slice(1)
        refuse(error, !dropped.every((each) => slipped.has(each)))
        // What was no key assumed nothing.
        waiting.push(...dropped.filter((each) => slipped.has(each)))
      }
    }
  }

  function push(work: Work): void {
    if (waiting.push(work) === 1) void drain()
  }

  return {
    notice,
    standing,
    shown,
    say: (more) => (notice.value = together(notice.value, more)),
    push,
    slipIn: (work) => (slipped.add(work), push(work)),
    betweenKeys: (get) => computed((before) => (working.value && before !== undefined ? before : get())),
    pushUnlessStopped: (work) =>
      stop && performance.now() - stop.at < PAUSE_MS ? refuse(stop.error, true) : push(work),
  }
}
