import { computed, type ComputedRef, type Ref, ref, shallowRef } from 'vue'
import { type Refusal, Refused } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { t } from '../words/words.ts'

export interface Action {
  readonly busy: Ref<boolean>
  /** Why the last try was refused, in the reader's language. */
  readonly problem: ComputedRef<string>
  /** Runs one piece of work at a time, so that a double tap does not do it twice. */
  readonly run: (work: () => unknown) => Promise<void>
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal
  console.error(error)
  return { code: 'fault', values: { detail: String(error) } }
}

export function useAction(): Action {
  const busy = ref(false)
  const refusal = shallowRef<Refusal | null>(null)
  return {
    busy,
    problem: computed(() => (refusal.value ? wordRefusal(t, refusal.value) : '')),
    async run(work) {
      if (busy.value) return
      busy.value = true
      refusal.value = null
      try {
        await work()
      } catch (error) {
        refusal.value = refusalOf(error)
      } finally {
        busy.value = false
      }
    },
  }
}
