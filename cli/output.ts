import { once } from 'node:events'
import { publicCode, type Refusal } from '#core/refusal.ts'
import { languageOf } from '#core/table/setup.ts'
import { translator } from '#locales/translator.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'

export const EXIT = { ok: 0, differences: 1, badInput: 2 } as const
export type Exit = (typeof EXIT)[keyof typeof EXIT]

export interface GlobalOptions {
  readonly ledger?: string
  readonly json?: boolean
}

export const t = translator(languageOf(Intl.DateTimeFormat().resolvedOptions().locale))

/** To standard output. It waits for a slow reader, so that a long run holds no backlog. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain')
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`)
}

/** A message, for standard error. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`)
}

/** Labels and names come from users' files, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '�')
}

export function explain(refusal: Refusal): string {
  return printable(wordRefusal(t, refusal))
}

export function jsonError(refusal: Refusal): { code: string; message: string } {
  return { code: publicCode(refusal), message: wordRefusal(t, refusal) }
}
