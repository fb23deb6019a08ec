import { computed, type ComputedRef, ref } from 'vue'
import type { Reply } from '#service/protocol.ts'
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
  /** Waits for the reply to a command that has just been sent. */
  readonly follow: (id: string, replying: Promise<Reply>, preview?: Preview) => Promise<Reply>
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

  async function isShownSaved(id: string, preview?: Preview): Promise<boolean> {
    const { isSaved } = host
    // A page that is stopped until the save is over cannot say how a troubled ledger is getting on.
    if (!preview || !isSaved || failed.value || waited > SLOW_MS) return false
    const timed = (): boolean => {
      const start = performance.now()
      const saved = isSaved(id)
      waited = performance.now() - start
      return saved
    }
    // A fault in drawing must not lose the reply.
    return preview(timed).catch((error: unknown) => (console.error(error), false))
  }

  /** The screen already shows what the reply will say, so its frame goes first. */
  function afterFrame(replying: Promise<Reply>): Promise<Reply> {
    return scheduler.postTask(() => replying, { priority: 'background' }) as Promise<Reply>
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
    async follow(id, replying, preview) {
      const reply = await ((await isShownSaved(id, preview)) ? afterFrame(replying) : announcing(replying))
      if (reply.ok) failed.value = false
      else if (/^(ledger\.|disconnected|fault)/.test(reply.refusal.code)) failed.value = true
      return reply
    },
  }
}
