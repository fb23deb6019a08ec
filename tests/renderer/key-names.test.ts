import { expect, test } from 'vitest'
import { nameOfKey } from '#renderer/ui/keys/key.ts'

test.each([
  ['a German comma', 'Comma', ',', false, '.'],
  ['a German number pad’s comma', 'NumpadDecimal', ',', false, '.'],
  ['the pad’s point without Num Lock', 'NumpadDecimal', 'Delete', false, '.'],
  ['an AZERTY point', 'Comma', '.', true, '.'],
  ['an AZERTY comma', 'KeyM', ',', false, '.'],
  ['an AZERTY colon, where a point is elsewhere', 'Period', ':', false, 'Stray'],
  ['an AZERTY seven', 'Digit7', '7', true, '7'],
  ['an AZERTY seven without Shift', 'Digit7', 'è', false, '7'],
  ['a dollar sign', 'Digit4', '$', true, 'Stray'],
  ['a minus', 'Minus', '-', false, 'Stray'],
  ['a German minus, where a slash is elsewhere', 'Slash', '-', false, 'Stray'],
  ['an umlaut', 'Semicolon', 'ö', false, 'Stray'],
  ['a dead key', 'Equal', 'Dead', false, 'Stray'],
  ['a point under an IME', 'Period', 'Process', false, '.'],
  ['a letter under an IME', 'KeyK', 'Process', false, 'K'],
  ['a Cyrillic letter', 'KeyK', 'л', false, 'K'],
  ['Shift', 'ShiftLeft', 'Shift', true, undefined],
])('%s', (_, code, key, shiftKey, name) => {
  expect(nameOfKey({ code, key, shiftKey })).toBe(name)
})
