import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'
import type { Output } from '#service/protocol.ts'
import { useService } from '../service/store.ts'

export type Backup = Output<'ledger.about'>['backups'][number]

/** Follows the host's word on the ledger's files. Unlike other queries, it works while there is no table. */
export function useLedgerState<N extends 'ledger.health' | 'ledger.about'>(
  name: N,
): Readonly<Ref<Output<N> | undefined>> {
  const service = useService()
  return computedAsync(() => {
    void service.ledgerNews
    return service.query<'ledger.health' | 'ledger.about'>(name, null).catch(() => undefined) as Promise<
      Output<N> | undefined
    >
  })
}
