/** A key, whatever Caps Lock, Num Lock or an IME made of it. */
export interface Key {
  /** `A` to `Z`, `0` to `9`, one of `+ * / . ?`, a name such as `Enter` or `Undo`, or `Stray`. */
  readonly name: string
  /** What a `Stray` key writes. */
  readonly cap?: string
  readonly onPad: boolean
  /** An Enter or an M hard on the heels of another. */
  readonly doubled: boolean
  /** One of the desk's tools answers to it. */
  readonly isTool?: boolean
}

const NAMES: Readonly<Record<string, string>> = {
  Enter: 'Enter',
  NumpadEnter: 'Enter',
  Backspace: 'Undo',
  NumpadSubtract: 'Undo',
  NumpadAdd: '+',
  NumpadMultiply: '*',
  NumpadDivide: '/',
  NumpadDecimal: '.',
  NumpadComma: '.',
  F1: '?',
  Space: 'Space',
  Escape: 'Escape',
  Delete: 'Delete',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
}

/** Where an IME hides the character, or puts its own in its place. */
const UNDER_AN_IME: Readonly<Record<string, string>> = { Period: '.', Comma: '.', Slash: '?' }

type Press = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>

export function nameOfKey({ code, key, shiftKey }: Press): string | undefined {
  // The character wins where there is one, for AZERTY. An IME hides it, and leaves only the code.
  if (/^[a-z?]$/i.test(key)) return key.toUpperCase()
  if (key === '.' || key === ',') return '.'
  if (key === '/' && code === 'Slash') return '?'
  const writes = key.length === 1 || key === 'Dead'
  // AZERTY's digits need Shift, and are taken without it. Elsewhere Shift makes them signs, such as $.
  if (shiftKey && writes && code.startsWith('Digit') && !/\d/.test(key)) return 'Stray'
  const named = NAMES[code] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
  if (named) return named
  if (/^[!-~]$/.test(key) || key === 'Dead') return 'Stray'
  return UNDER_AN_IME[code] ?? /^Key(\w)$/.exec(code)?.[1] ?? (writes ? 'Stray' : undefined)
}

/** The character that a key writes, if it writes one. */
export function characterOf({ name, cap }: Key): string | undefined {
  return cap ?? (name.length === 1 ? name : undefined)
}

export function digitOf({ name }: Key): number | undefined {
  return /^\d$/.test(name) ? Number(name) : undefined
}
