/** A key, whatever Caps Lock, Num Lock or an IME made of it. */
export interface Key {
  /** `A` to `Z`, `0` to `9`, one of `+ * / . ?`, or a name such as `Enter` or `Undo`. */
  readonly name: string
  readonly onPad: boolean
  /** An Enter hard on the heels of another. */
  readonly doubled: boolean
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
  Period: '.',
  Slash: '?',
  F1: '?',
  Space: 'Space',
  Escape: 'Escape',
  Delete: 'Delete',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
}

type Press = Pick<KeyboardEvent, 'code' | 'key'>

export function nameOfKey({ code, key }: Press): string | undefined {
  // The letter on the cap wins where there is one, for AZERTY. An IME hides it, and leaves only the code.
  if (/^[a-z?]$/i.test(key)) return key.toUpperCase()
  return NAMES[code] ?? /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1]
}

export function digitOf({ name }: Key): number | undefined {
  return /^\d$/.test(name) ? Number(name) : undefined
}
