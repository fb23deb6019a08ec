import type { Router } from 'vue-router'
import { queryClient } from '../ui/service/query-client.ts'

/** A new page opens at its top, and Back returns to the place that was left. The router's own way scrolls only the window. */
export function keepScrollPlaces(router: Router): void {
  const places = new Map<string, number>()
  const main = (): Element | null => document.querySelector('main')
  let returning = false

  /** A page grows as its answers come. */
  async function scrollWhileLoading(top: number, address: string): Promise<void> {
    for (let loading = true; loading && router.currentRoute.value.fullPath === address;) {
      await new Promise(requestAnimationFrame)
      loading = queryClient.isFetching() > 0
      await new Promise(requestAnimationFrame)
      main()?.scrollTo(0, top)
      if (main()?.scrollTop === top) return
    }
  }

  router.options.history.listen(() => (returning = true))
  router.afterEach((to, from) => {
    places.set(from.fullPath, main()?.scrollTop ?? 0)
    const place = returning && places.get(to.fullPath)
    returning = false
    if (to.path !== from.path || to.query.after !== from.query.after) main()?.scrollTo(0, 0)
    if (place) void scrollWhileLoading(place, to.fullPath)
  })
}
