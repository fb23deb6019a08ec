import { useMutation } from '@tanstack/vue-query'
import { computed, type ComputedRef, type Ref } from 'vue'
import { type Refusal, Refused } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { t } from '../words/words.ts'
import { queryClient } from './query-client.ts'

export interface Action {
  readonly busy: Readonly<Ref<boolean>>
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

async function tryWork(work: () => unknown): Promise<Refusal | null> {
  try {
    await work()
    return null
  } catch (error) {
    return refusalOf(error)
  }
}

export function useAction(): Action {
  const { isPending, data: refusal, mutateAsync } = useMutation({ mutationFn: tryWork }, queryClient)
  return {
    busy: isPending,
    problem: computed(() => (refusal.value ? wordRefusal(t, refusal.value) : '')),
    async run(work) {
      if (!isPending.value) await mutateAsync(work)
    },
  }
}
