import { nextTick, onMounted, onUnmounted } from 'vue'
import { MUCK_BOUNCE_MS } from './bounce.ts'
import { countDialogs } from './dialogs.ts'
import { type Key, nameOfKey } from './key.ts'

/** The same key again within this many milliseconds is a bounce. Other keys are often meant twice running. */
const BOUNCE_MS: Readonly<Record<string, number>> = { Enter: 600, M: MUCK_BOUNCE_MS }

/** The `keyCode` of a key that an IME took. */
const PROCESSED = 229

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select') !== null
}

/**
 * While an IME converts, its Esc and Enter are its own, and reach no dialog or screen. Safari ends the
 * composition before the last key, so only the code tells. Outside a field there is nothing to convert.
 */
function isComposing(event: KeyboardEvent): boolean {
  return isInField(event) && (event.isComposing || event.keyCode === PROCESSED)
}

let last = { name: '', at: -Infinity }
let doubled = false

// Watches every key, those for dialogs too: the Enter that closes one must not also confirm the round.
window.addEventListener(
  'keydown',
  (event) => {
    if (isComposing(event)) return event.stopImmediatePropagation()
    const name = nameOfKey(event) ?? ''
    doubled = name === last.name && event.timeStamp - last.at < (BOUNCE_MS[name] ?? 0)
    last = { name, at: event.timeStamp }
    // A held Enter would press each button that it reveals.
    if (name === 'Enter' && event.repeat && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault()
  },
  { capture: true },
)

let closing: Promise<void> | null = null

/** A dialog has had its last key. While it saves, the next keys are for the screen behind it. */
export function closeAfter(saving: Promise<void>): void {
  // Its focused button would take an Enter.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  closing = saving.then(() => nextTick()).finally(() => (closing = null))
}

/** Settles once that dialog has closed, or has been refused. */
export function dialogClosing(): Promise<void> | null {
  return closing
}

const listeners = new Set<{ readonly onKey: (key: Key) => void; readonly inDialog: boolean }>()

// One listener for them all: each would otherwise take the others' `preventDefault` for a control's.
window.addEventListener('keydown', (event) => {
  const name = nameOfKey(event)
  const target = event.target instanceof HTMLElement ? event.target : document.body
  if (!name || event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return
  if (isInField(event) || (target.closest('button, a') && (name === 'Enter' || name === 'Space'))) return
  const dialogOpen = countDialogs() > (closing ? 1 : 0)
  const hearing = [...listeners].filter(({ inDialog }) => inDialog === dialogOpen)
  if (hearing.length === 0) return
  event.preventDefault()
  if (!dialogOpen) target.blur()
  if (event.repeat) return
  const cap = name !== 'Stray' ? undefined : event.key === 'Dead' ? '´' : event.key
  for (const { onKey } of hearing) onKey({ name, cap, onPad: event.code.startsWith('Numpad'), doubled })
})

/** Hands over each key that is not meant for a field, a focused button or a dialog above this screen. */
export function useKeys(onKey: (key: Key) => void, { inDialog = false } = {}): void {
  const listener = { onKey, inDialog }
  onMounted(() => listeners.add(listener))
  onUnmounted(() => listeners.delete(listener))
}
