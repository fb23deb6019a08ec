import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import type { Input, Output, QueryName } from '#service/protocol.ts'
import { t } from '../words/words.ts'
import { refusalOf } from './action.ts'
import { useService } from './store.ts'

export interface Query<T> {
  readonly data: ShallowRef<T | undefined>
  readonly problem: ComputedRef<string>
  /** False while `data` is still the answer to an earlier input. */
  readonly current: ComputedRef<boolean>
  readonly refresh: () => void
}

/** Keeps the answer to a query up to date with its input and with the ledger. An undefined input asks nothing. */
export function useQuery<N extends QueryName>(name: N, input: () => Input<N> | undefined): Query<Output<N>> {
  const service = useService()
  const data = shallowRef<Output<N>>()
  const refusal = shallowRef<Refusal | null>(null)
  const answered = shallowRef('')
  const refreshes = shallowRef(0)
  let asking = false

  const question = computed(() =>
    JSON.stringify([input() ?? null, input() === undefined, service.table.revision, refreshes.value]),
  )

  // One at a time: a slow answer is followed by the latest question only.
  async function ask(): Promise<void> {
    if (asking) return
    asking = true
    for (let asked = ''; asked !== question.value;) {
      asked = question.value
      const given = input()
      try {
        data.value = given === undefined ? undefined : await service.query(name, given)
        refusal.value = null
        answered.value = JSON.stringify(given)
      } catch (error) {
        data.value = undefined
        refusal.value = refusalOf(error)
      }
    }
    asking = false
  }

  watch(question, ask, { immediate: true })
  return {
    refresh: () => void refreshes.value++,
    data,
    current: computed(() => answered.value === JSON.stringify(input())),
    problem: computed(() => (refusal.value ? wordRefusal(t, refusal.value) : '')),
  }
}
