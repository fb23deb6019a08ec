import { sharedFlag } from './messages.ts'

/** Long enough for a slow machine to draw a key. */
const PAUSE_MS = 30

/**
 * Gives a function for a job to call often. It sleeps if `keyed` has been set, so that the dealer's screen has
 * the cores to itself. However fast the keys come, the job has at least half of the time.
 */
export function givingWay(keyed: Int32Array): () => void {
  const never = sharedFlag()
  let resumed = -Infinity
  return () => {
    if (!Atomics.exchange(keyed, 0, 0) || performance.now() - resumed < PAUSE_MS) return
    Atomics.wait(never, 0, 0, PAUSE_MS)
    resumed = performance.now()
  }
}
