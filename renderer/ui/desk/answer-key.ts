import { characterOf, type Key } from '../keys/key.ts'
import { t } from '../words/words.ts'
import type { Tool } from './desk.ts'
import { Miskey, type Remedy } from './input-queue.ts'

/** What a key does at the current prompt, if anything. */
export type KeyReader = (key: Key) => (() => unknown) | undefined

export const REMEDY_KEY = 'O'

/** A key goes to the offer on the screen, else to the console, else to a tool. One that writes a character is otherwise refused. */
export async function answerKey(
  key: Key,
  read: KeyReader,
  tools: readonly Tool[],
  remedy?: Remedy,
): Promise<void> {
  if (remedy && (key.name === REMEDY_KEY || (key.name === 'Enter' && remedy.byEnter)))
    return void (await remedy.run())
  const tool = tools.find((each) => each.key === key.name && !each.disabled)
  const work = read({ ...key, isTool: tool !== undefined })
  const character = characterOf(key)
  if (!work && !tool && character) throw new Miskey(() => t('table.strayKey', { key: character }))
  await (work ? work() : tool?.run())
}
