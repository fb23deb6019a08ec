import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** Where each page of a list so far began, for a `PageTurner`. It lives in the address, so that Back returns to it. */
export function usePageStarts(): WritableComputedRef<number[]> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () =>
      String(route.query.after)
        .match(/[1-9]\d{0,14}/g)
        ?.map(Number) ?? [],
    set: (starts) => void router.replace({ query: { ...route.query, after: starts.join('-') || undefined } }),
  })
}
