import { onMounted, onUnmounted } from 'vue'
import { type Key, nameOfKey } from './key.ts'

const DOUBLE_ENTER_MS = 600

let lastEnter = -Infinity
let doubled = false

// Watches every key, those for dialogs too: the Enter that closes one must not also confirm the round.
window.addEventListener(
  'keydown',
  (event) => {
    const enter = nameOfKey(event) === 'Enter'
    doubled = enter && event.timeStamp - lastEnter < DOUBLE_ENTER_MS
    lastEnter = enter ? event.timeStamp : -Infinity
    // A held Enter would press each button that it reveals.
    if (enter && event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault()
  },
  { capture: true },
)

export function isDialogOpen(): boolean {
  return document.querySelector('[role=dialog]') !== null
}

/** Hands over each key that is not meant for a field, a focused button or a dialog above this screen. */
export function useKeys(onKey: (key: Key) => void, { inDialog = false } = {}): void {
  function listener(event: KeyboardEvent): void {
    const name = nameOfKey(event)
    const target = event.target instanceof HTMLElement ? event.target : document.body
    if (!name || event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return
    if (target.closest('input, textarea, select') || (!inDialog && isDialogOpen())) return
    if (target.closest('button, a') && (name === 'Enter' || name === 'Space')) return
    event.preventDefault()
    if (!inDialog) target.blur()
    if (!event.repeat) onKey({ name, onPad: event.code.startsWith('Numpad'), doubled })
  }
  onMounted(() => window.addEventListener('keydown', listener))
  onUnmounted(() => window.removeEventListener('keydown', listener))
}
