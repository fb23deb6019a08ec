import type { Leave } from '#core/school/table-test.ts'
import { useService } from './store.ts'

export const NEEDS_LEAVE = { why: { code: 'training.needs-leave', values: {} } } as const

/** Has a supervisor allow something during the test, on its record. */
export async function askLeave(leave: Leave): Promise<void> {
  await useService().command('test.allow', leave, NEEDS_LEAVE)
}

/** Does work at the table, which during a test there takes a supervisor's leave, for that once. */
export async function withLeave<T>(leave: Leave, work: () => Promise<T>): Promise<T> {
  const service = useService()
  if (service.table.test?.plan.kind !== 'table') return work()
  await askLeave(leave)
  return work().finally(service.lock)
}
