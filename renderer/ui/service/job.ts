import { computed, type ComputedRef, ref } from 'vue'
import type { Input, Name, Output } from '#service/protocol.ts'
import { type Action, refusalOf, useAction } from './action.ts'
import { useService } from './store.ts'

export interface Job extends Action {
  /** Undefined until the work reports any. */
  readonly fraction: ComputedRef<number | undefined>
  readonly call: <N extends Name>(name: N, input: Input<N>) => Promise<Output<N>>
  readonly cancel: () => void
}

/** An action whose calls are long: they show progress and can be cancelled. */
export function useJob(): Job {
  const service = useService()
  const id = ref('')
  return {
    ...useAction(),
    fraction: computed(() => service.progress.get(id.value)),
    call(name, input) {
      const own = (id.value = crypto.randomUUID())
      return service.job(name, input, own).finally(() => service.progress.delete(own))
    },
    cancel: () => void service.query('job.cancel', id.value).catch(refusalOf),
  }
}
