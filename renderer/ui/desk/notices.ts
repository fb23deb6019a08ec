import { t } from '../words/words.ts'
import type { Notice } from './input-queue.ts'
import type { Keyboard, Outcome, Terms } from './move.ts'

/** What an outcome has to tell the dealer, given the round that it has led to. */
export function noticesOf<T extends Terms>(
  { remark }: Keyboard<T>,
  { enter, warning, caution }: Outcome<T>,
  round: T['round'],
): Notice[] {
  return [enter && remark(round), warning, caution]
    .filter((text) => text !== undefined)
    .map((text) => ({ tone: text === caution ? 'caution' : 'warning', text: () => text(t) }))
}
