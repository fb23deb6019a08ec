import { hashKey, keepPreviousData, useQuery as useLibraryQuery } from '@tanstack/vue-query'
import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import type { Input, Output, QueryName } from '#service/protocol.ts'
import { t } from '../words/words.ts'
import { refusalOf } from './action.ts'
import { contact } from './contact.ts'
import { queryClient } from './query-client.ts'
import { useService } from './store.ts'

export interface Query<T> {
  readonly data: ComputedRef<T | undefined>
  readonly problem: ComputedRef<string>
  /** False while `data` is still the answer to an earlier input. */
  readonly current: ComputedRef<boolean>
  readonly refresh: () => void
}

/** A refusal, and nothing, are answers too: otherwise the data from before them would show during the next wait. */
interface Answer<T> {
  readonly to: string
  readonly value?: T
  readonly refusal?: Refusal
}

/**
 * Keeps the answer to a query up to date with its input and with the ledger. An undefined input asks nothing.
 * `at` is a table other than the window's. With `live` it follows every table, and not the window's alone.
 */
export function useQuery<N extends QueryName>(
  name: N,
  input: () => Input<N> | undefined,
  { at, live }: { at?: number; live?: boolean } = {},
): Query<Output<N>> {
  const service = useService()
  // No screen opens on another's answer, which may be from another ledger or from before the lock.
  const screen = crypto.randomUUID()
  const latest = computed(() => ({
    input: input(),
    revision: service.table.revision,
    returns: contact.returns,
    floor: live && service.floorNews,
  }))
  const asked = shallowRef(latest.value)

  async function ask(given: Input<N> | undefined): Promise<Answer<Output<N>>> {
    const to = hashKey([{ given }])
    if (given === undefined) return { to }
    return service.query(name, given, at).then(
      (value) => ({ to, value }),
      (error: unknown) => ({ to, refusal: refusalOf(error) }),
    )
  }

  const {
    data: answer,
    isFetching,
    refetch,
  } = useLibraryQuery(
    {
      queryKey: [screen, name, asked],
      queryFn: () => ask(asked.value.input),
      placeholderData: keepPreviousData,
    },
    queryClient,
  )
  // Totals take a thread, and each of the dealer's keys is a revision: a slow answer is followed by the latest question only.
  watch([latest, isFetching], () => isFetching.value || (asked.value = latest.value))

  return {
    data: computed(() => answer.value?.value),
    problem: computed(() => (answer.value?.refusal ? wordRefusal(t, answer.value.refusal) : '')),
    current: computed(() => answer.value?.to === hashKey([{ given: input() }])),
    refresh: () => void refetch(),
  }
}
