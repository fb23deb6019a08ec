import { naming, PASSING_FILE, refuse } from '#core/base/refusal.ts'
import { refusalOf } from './action.ts'
import { useService } from './store.ts'

const PIECE = 512 * 1024

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/** Hands a file to the service for the length of `work`, which gets its ticket. */
export async function withUpload<T>(file: File, work: (ticket: string) => Promise<T>): Promise<T> {
  const { query } = useService()
  const ticket = crypto.randomUUID()
  try {
    for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE) {
      // A folder cannot be read, and nor can a file that was changed or removed after it was chosen.
      const base64 = await base64Of(file.slice(offset, offset + PIECE)).catch((error: DOMException) =>
        refuse('file.unreadable', { path: file.name, cause: error.name }),
      )
      await query('file.write', { ticket, offset, base64 })
    }
    return await work(ticket)
  } catch (error) {
    throw naming(error, PASSING_FILE, file.name)
  } finally {
    // Failing to tidy up must not hide what became of the work.
    await query('file.discard', ticket).catch(refusalOf)
  }
}

/** Offers a file that the service made, through the host's own way of saving a download. */
export async function download(ticket: string, name: string, { keep = false } = {}): Promise<void> {
  const { query } = useService()
  const pieces: Blob[] = []
  for (let offset = 0; ;) {
    const bytes = Uint8Array.from(atob(await query('file.read', { ticket, offset })), (mark) =>
      mark.charCodeAt(0),
    )
    if (bytes.length === 0) break
    pieces.push(new Blob([bytes]))
    offset += bytes.length
  }
  if (!keep) await query('file.discard', ticket)
  const href = URL.createObjectURL(new Blob(pieces, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** The name for a file of the ledger's own contents, which says so if they are the sample's. */
export function nameFromLedger(name: string): string {
  return useService().table.sample ? `sample-${name}` : name
}
