import { hashKey } from '@tanstack/vue-query'
import { type Ref, ref, shallowReactive } from 'vue'
import { useService } from './store.ts'

interface Draft {
  readonly form: Ref<unknown>
  readonly untouched: string
}

const drafts = shallowReactive(new Map<string, Draft>())
let ledger = 0

const isTouched = ({ form, untouched }: Draft): boolean => hashKey([form.value]) !== untouched
const under = (heading: string): [string, Draft][] =>
  [...drafts].filter(([subject]) => subject.startsWith(`${heading}/`))

/**
 * What a form holds, kept under `subject` while its screen is closed, until another ledger is opened.
 * It is plain data. A form that was left as it began, or was put back so, begins from `start` next time.
 */
export function useDraft<T>(subject: string, start: () => T): Ref<T> {
  const { ledgers } = useService()
  if (ledger !== ledgers) drafts.clear()
  ledger = ledgers
  const left = drafts.get(subject)
  // The same ref, so that a save which ends after the screen has closed still empties it.
  if (left && isTouched(left)) return left.form as Ref<T>
  const form = ref(start()) as Ref<T>
  drafts.set(subject, { form, untouched: hashKey([form.value]) })
  return form
}

/** Whether anything was changed in the drafts whose subjects are `heading/…`. */
export function hasDrafts(heading: string): boolean {
  return under(heading).some(([, draft]) => isTouched(draft))
}

export function discardDrafts(heading: string): void {
  for (const [subject] of under(heading)) drafts.delete(subject)
}
