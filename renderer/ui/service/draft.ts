import { hashKey } from '@tanstack/vue-query'
import { onScopeDispose, type Ref, ref, toRaw } from 'vue'
import { useService } from './store.ts'

let kept = { ledger: 0, drafts: new Map<string, unknown>() }

/**
 * What a form holds, kept under `subject` while its screen is closed, until another ledger is opened.
 * It is plain data. A form that was left as it began, or was put back so, begins from `start` next time.
 */
export function useDraft<T>(subject: string, start: () => T): Ref<T> {
  const { ledgers } = useService()
  if (kept.ledger !== ledgers) kept = { ledger: ledgers, drafts: new Map() }
  const { drafts } = kept
  const untouched = hashKey([start()])
  const draft = ref(drafts.has(subject) ? drafts.get(subject) : start()) as Ref<T>
  onScopeDispose(() => {
    if (hashKey([draft.value]) === untouched) drafts.delete(subject)
    else drafts.set(subject, toRaw(draft.value))
  })
  return draft
}
