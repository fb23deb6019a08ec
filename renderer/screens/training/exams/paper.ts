import { useIntervalFn, useSessionStorage } from '@vueuse/core'
import { type Ref, ref, shallowRef, type ShallowRef, watch } from 'vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import type { Input, Output } from '#service/protocol.ts'
import { LOOK_AGAIN_MS } from './terms.ts'

export type Whose = Input<'exam.paper'>
type Paper = Output<'exam.paper'>

/** The paper whose clock is running at this window, if the window is not a trainee's own. It outlasts a reload. */
export const paperInHand = useSessionStorage<Partial<Whose & Pick<Paper, 'practice'>>>('paper in hand', {})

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
    const isInHand = next.standing === 'sitting' && service.role !== 'trainee'
    if (isInHand && !paperInHand.value.exam) service.lock()
    paperInHand.value = isInHand ? { ...whose, practice: next.practice } : {}
  }
  watch(data, show, { immediate: true })
  useIntervalFn(refresh, LOOK_AGAIN_MS)
  useIntervalFn(() => (left.value = Math.max(0, left.value - 1000)), 1000)
  return { paper, left, problem, readAgain: async () => show(await service.query('exam.paper', whose)) }
}
