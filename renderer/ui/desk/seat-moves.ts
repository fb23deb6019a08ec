import { characterOf, type Key } from '../keys/key.ts'
import type { Move, Terms } from './move.ts'

/** A character that picks no seat was meant for the prompt, and must not be swallowed in silence. */
export function notASeat<T extends Terms & { state: { choosingSeat: boolean } }>(
  key: Key,
): Move<T> | undefined {
  const character = characterOf(key)
  if (!character) return undefined
  return () => ({
    miskey: { text: (t) => t('table.notASeat', { key: character }) },
    spent: { choosingSeat: false },
  })
}
