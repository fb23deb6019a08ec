import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed, type ComputedRef, nextTick, shallowRef } from 'vue'
import type { Preview } from '../service/writes.ts'
import type { InputQueue } from './input-queue.ts'

export interface Drawing<Scene> {
  /** A part of the scene, as the page should show it. It changes once for each key. */
  readonly drawn: <Part extends keyof Scene>(part: Part) => ComputedRef<Scene[Part]>
  /** Of what the key in hand is expected to lead to, if that can be told. */
  readonly previewOf: (expect: () => Scene | undefined) => Preview
}

/** Between a console and its page. */
export function useDrawing<Scene>(queue: InputQueue, get: () => Scene): Drawing<Scene> {
  const real = queue.betweenKeys(get)
  const prepared = shallowRef<{ over: Scene; expected: Scene }>()
  /** What was prepared lapses when its key is done. */
  const isAhead = computed(() => prepared.value?.over === real.value)

  return {
    drawn(part) {
      const its = computed(() => real.value[part])
      return computed(() => {
        if (!prepared.value) return its.value
        const expected = prepared.value.expected[part]
        // Where it came out as expected, nothing is drawn again.
        return isAhead.value ? expected : replaceEqualDeep(expected, its.value)
      })
    },
    previewOf: (expect) => async (isSaved) => {
      const expected = expect()
      if (!expected) return false
      let stands = false
      try {
        prepared.value = { over: real.value, expected }
        await nextTick()
        // Has it laid out now, and not after the wait.
        document.body.getBoundingClientRect()
        return (stands = isSaved())
      } finally {
        if (!stands) prepared.value = undefined
      }
    },
  }
}
