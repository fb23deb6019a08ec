import { once } from 'node:events'
import { publicCode, type Refusal } from '#core/base/refusal.ts'
import { languageOf } from '#core/device/preferences.ts'
import { translator } from '#locales/phrases/translator.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'

export const EXIT = { ok: 0, differences: 1, badInput: 2 } as const
export type Exit = (typeof EXIT)[keyof typeof EXIT]

export interface GlobalOptions {
  readonly ledger?: string
  readonly json?: boolean
}

// Node reads LC_ALL by itself everywhere but on Windows.
export const t = translator(languageOf(process.env.LC_ALL || Intl.DateTimeFormat().resolvedOptions().locale))

let readerLeft = false
let toFile: ((data: string | Uint8Array) => void) | undefined

// A reader such as `head` may stop early. That is no fault, and a check still ends with its own status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if ((readerLeft ||= error.code === 'EPIPE')) return
  tell(explain({ code: 'file.unwritable', values: { path: '-', cause: error.code ?? '' } }))
  process.exit(EXIT.badInput)
})

/** Sends the results of `work` to a file. Windows PowerShell's `>` would re-encode them, and spoil Japanese. */
export async function redirect(file: string, sources: string[], work: () => Promise<Exit>): Promise<Exit> {
  const { writeResultFile } = await import('#service/files/result-file.ts')
  return writeResultFile(file, sources, (write) => {
    toFile = write
    return work()
  })
}

/** A result. It waits for a slow reader, so that a long run holds no backlog. False once the reader has gone. */
export async function write(data: string | Uint8Array): Promise<boolean> {
  if (toFile) toFile(data)
  else if (!readerLeft && !process.stdout.write(data))
    await once(process.stdout, 'drain').catch(() => undefined)
  return !readerLeft
}

export async function print(line: string): Promise<void> {
  await write(`${line}\n`)
}

/** A message, for standard error. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`)
}

export function warn(warning: Refusal): void {
  tell(explain(warning))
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
