// A move is the list of keys that makes it, by Playwright's names. Moves nest, so a round is a move too.

const NAMES = {
  '⏎': 'Enter',
  '⌫': 'Backspace',
  '␣': 'Space',
  '⎋': 'Escape',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
}
const PAD = { '⏎': 'Enter', '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide', '.': 'Decimal' }

const marksOf = (text) => [...text.replaceAll(' ', '')]

/** One key a character; spaces are only for reading. A spec spells keys out only where they are what it tests. */
export const keys = (text) => marksOf(text).map((mark) => NAMES[mark] ?? mark)
export const padKeys = (text) => marksOf(text).map((mark) => `Numpad${PAD[mark] ?? mark}`)

export const pressesOf = (...moves) => moves.flat(Infinity)

/** Presses the moves' keys with no pause, and returns how many there were. */
export async function play(page, ...moves) {
  const presses = pressesOf(moves)
  for (const key of presses) await page.keyboard.press(key)
  return presses.length
}
