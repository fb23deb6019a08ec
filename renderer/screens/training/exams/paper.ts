import { useIntervalFn, useLocalStorage } from '@vueuse/core'
import { type Ref, ref, shallowRef, type ShallowRef, watch } from 'vue'
import { contact } from '#renderer/ui/service/contact.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import type { Input, Output } from '#service/protocol.ts'
import { LOOK_AGAIN_MS } from './terms.ts'

export type Whose = Input<'exam.paper'>
type Paper = Output<'exam.paper'>

/** The paper whose clock is running at this device. It outlasts a reload, and holds in a new tab. */
export const paperInHand = useLocalStorage<Partial<Whose & Pick<Paper, 'practice'>>>('paper in hand', {})

export function pathOfPaper({ exam, name }: Whose): string {
  return `/training/exam/${exam}/${encodeURIComponent(name)}`
}

/** A candidate's paper, kept up to date, and the milliseconds that it has left. */
export function usePaper(whose: Whose): {
  paper: ShallowRef<Paper | undefined>
  left: Ref<number>
  problem: Readonly<Ref<string>>
  readAgain: () => Promise<void>
} {
  const service = useService()
  const { data, problem, refresh } = useQuery('exam.paper', () => whose)
  const [paper, left] = [shallowRef<Paper>(), ref(0)]

  // A question stays up while the host is out of reach, and a late reply does not bring an earlier one back.
  function show(next: Paper | undefined): void {
    if (!next || next.answered < (paper.value?.answered ?? 0)) return
    ;[paper.value, left.value] = [next, next.msLeft]
    const isInHand = next.standing === 'sitting'
    if (isInHand && !paperInHand.value.exam) service.lock()
    if (isInHand) paperInHand.value = { ...whose, practice: next.practice }
    else if (paperInHand.value.name === whose.name && paperInHand.value.exam === whose.exam)
      paperInHand.value = {}
  }
  watch(data, show, { immediate: true })
  // It may have been of another ledger.
  watch(problem, (text) => text && !contact.lost && !paper.value && (paperInHand.value = {}))
  useIntervalFn(refresh, LOOK_AGAIN_MS)
  useIntervalFn(() => (left.value = Math.max(0, left.value - 1000)), 1000)
  return { paper, left, problem, readAgain: async () => show(await service.query('exam.paper', whose)) }
}
