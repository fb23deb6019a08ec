import { computed, type ComputedRef, ref } from 'vue'
import type { Command, Posted, Reply } from '#service/protocol.ts'
import { contact } from './contact.ts'
import { host } from './host.ts'

/**
 * Draws the screen that a command should lead to while the ledger saves it, and takes it back unless it `isSaved`.
 * All of it is one task, so no frame is painted in between. Gives whether the new screen stands.
 */
export type Preview = (isSaved: () => boolean) => Promise<boolean>

interface Writes {
  readonly saveState: ComputedRef<'saved' | 'saving' | 'unknown' | 'unsaved'>
  readonly isWriting: ComputedRef<boolean>
  readonly write: (command: Command, preview?: Preview) => Promise<Reply>
}

/** A quicker write is not announced: the word would only flicker, and cost each key a frame. */
const SLOW_MS = 150

/** How a window's commands are getting on. */
export function createWrites(): Writes {
  const writing = ref(0)
  const slow = ref(false)
  const failed = ref(false)
  /** How long the page waited for the last one. */
  let waited = 0

  async function drawingAhead({ isSaved, collect }: Posted, preview: Preview): Promise<Reply> {
    const timed = (): boolean => {
      const start = performance.now()
      const saved = isSaved()
      waited = performance.now() - start
      return saved
    }
    // A fault in drawing must not lose the reply.
    const stands = await preview(timed).catch((error: unknown) => (console.error(error), false))
    if (!stands) return announcing(collect())
    // The screen already shows what the reply will say, so its frame goes first.
    return scheduler.postTask(collect, { priority: 'background' }) as Promise<Reply>
  }

  function announcing(replying: Promise<Reply>): Promise<Reply> {
    writing.value++
    const start = performance.now()
    const timer = setTimeout(() => (slow.value = true), SLOW_MS)
    return replying.finally(() => {
      waited = performance.now() - start
      clearTimeout(timer)
      if (--writing.value === 0) slow.value = false
    })
  }

  return {
    saveState: computed(() => {
      if (writing.value > 0 && contact.inDoubt > 0) return 'unknown'
      return slow.value ? 'saving' : failed.value ? 'unsaved' : 'saved'
    }),
    isWriting: computed(() => writing.value > 0),
    async write(command, preview) {
      // A page that is stopped until the save is over cannot say how a troubled ledger is getting on.
      const isTroubled = failed.value || waited > SLOW_MS
      const reply = await (preview && host.post && !isTroubled
        ? drawingAhead(host.post(command), preview)
        : announcing(host.call(command)))
      if (reply.ok) failed.value = false
      else if (/^(ledger\.|disconnected|fault)/.test(reply.refusal.code)) failed.value = true
      return reply
    },
  }
}
