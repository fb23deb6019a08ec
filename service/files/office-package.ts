import { crc32 } from 'node:zlib'
import { SaxesParser } from 'saxes'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import { refuse, Refused } from '#core/base/refusal.ts'
import { wideEncoding } from './read.ts'

export type Attributes = Readonly<Partial<Record<string, string>>>

/** Elements are named without their prefix, which each program chooses for itself. */
export interface XmlReader {
  open?(name: string, attributes: Attributes, parent: string | undefined): void
  text?(text: string, name: string | undefined, parent: string | undefined): void
  close?(name: string): void
}

export interface Relationship {
  readonly id: string
  /** The last word of its type, which the transitional and the strict standard share. */
  readonly type: string
  readonly part: string
}

/** The zip of XML parts that an xlsx file is. Each part is read as a stream, and never held whole. */
export class OfficePackage {
  readonly #zip: ZipFile
  readonly #entries = new Map<string, Entry>()
  readonly #mostBytes: number
  #unpacked = 0

  private constructor(zip: ZipFile, mostBytes: number) {
    this.#zip = zip
    this.#mostBytes = mostBytes
  }

  static open(bytes: Buffer, mostBytes: number): Promise<OfficePackage> {
    return orRefused(async () => {
      const opened = new OfficePackage(await yauzl.fromBufferPromise(bytes), mostBytes)
      for await (const entry of opened.#zip.eachEntry()) opened.#entries.set(partName(entry.fileName), entry)
      return opened
    })
  }

  /** What a part refers to. The package's own relationships are those of `/`. */
  async relationshipsOf(part: string): Promise<Relationship[]> {
    const found: Relationship[] = []
    await this.read(part.replace(/[^/]*$/, '_rels/$&.rels'), {
      open(name, { Id: id = '', Type = '', Target = '', TargetMode }) {
        if (name === 'Relationship' && TargetMode !== 'External')
          found.push({ id, type: Type.slice(Type.lastIndexOf('/') + 1), part: partName(Target, part) })
      },
    })
    return found
  }

  has(part: string): boolean {
    return this.#entries.has(part)
  }

  async read(part: string, reader: XmlReader, progress?: (fraction: number) => void): Promise<void> {
    const entry = this.#entries.get(part) ?? refuse('bad-sheet.format')
    // yauzl stops at a part's declared size, so a part that lies about it gains nothing.
    this.#unpacked += entry.uncompressedSize
    if (this.#unpacked > this.#mostBytes) refuse('bad-sheet.too-large', { limit: this.#mostBytes / 2 ** 20 })
    const parser = parserFor(reader)
    await orRefused(async () => {
      let decoder: TextDecoder | undefined
      let [sum, done] = [0, 0]
      for await (const bytes of (await this.#zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        decoder ??= new TextDecoder(wideEncoding(bytes) ?? 'utf-8')
        parser.write(decoder.decode(bytes, { stream: true }))
        sum = crc32(bytes, sum)
        progress?.((done += bytes.length) / entry.uncompressedSize)
      }
      parser.close()
      if (sum !== entry.crc32) refuse('bad-sheet.format')
    })
  }
}

/** Names of parts are relative addresses, in which case does not count. */
function partName(address: string, from = '/'): string {
  return new URL(address, `file://${from}`).pathname.toLowerCase()
}

function parserFor(reader: XmlReader): SaxesParser<{ xmlns: false }> {
  const parser = new SaxesParser<{ xmlns: false }>()
  const path: string[] = []
  const onText = (text: string): void => reader.text?.(text, path.at(-1), path.at(-2))
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1)
    reader.open?.(name, tag.attributes, path.at(-1))
    path.push(name)
  })
  parser.on('text', onText)
  parser.on('cdata', onText)
  parser.on('closetag', () => {
    const name = path.pop() ?? ''
    reader.close?.(name)
  })
  return parser
}

/** The zip and XML libraries throw plain errors at a damaged file. */
function orRefused<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    throw error instanceof Refused ? error : new Refused({ code: 'bad-sheet.format', values: {} })
  })
}
