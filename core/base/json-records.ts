import { attempt, quote, refuse, refused, type Result } from './refusal.ts'
import { isRecord, MAX_NESTING } from './shape.ts'

/** A real round is under 2,000 characters. */
export const MAX_RECORD_LENGTH = 1_000_000

export interface JsonRecord {
  readonly line: number
  readonly json: Result<unknown>
}

export function parseJson(text: string): unknown {
  if (text.length > MAX_RECORD_LENGTH) refuse('bad-round.too-large', { limit: MAX_RECORD_LENGTH })
  const nesting = new Nesting()
  for (let index = 0; index < text.length; index++) {
    if (nesting.read(text.charAt(index)) > MAX_NESTING) refuse('bad-round.too-deep', { limit: MAX_NESTING })
  }
  if (text.includes('\uFFFD')) refuse('bad-round.encoding')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    refuse('bad-round.unreadable', { value: quote(text.trim()) })
  }
  return countKeys(json) === nesting.colons ? json : refuse('bad-round.key-twice')
}

function countKeys(json: unknown): number {
  if (typeof json !== 'object' || json === null) return 0
  const values = Object.values(json) as unknown[]
  return values.reduce<number>(
    (count, value) => count + countKeys(value),
    Array.isArray(json) ? 0 : values.length,
  )
}

/**
 * Splits one object, an array of them or JSON Lines into records, holding only one at a time.
 * An unreadable line is one bad record, and does not take the lines after it along.
 * Hand-made: stream-json and @streamparser/json are about as quick, but stop at the first bad round and name no line.
 */
export function* jsonRecords(chunks: Iterable<string>): Generator<JsonRecord> {
  const splitter = new Splitter()
  for (const chunk of chunks) {
    for (let index = 0; index < chunk.length; index++) splitter.read(chunk.charAt(index))
    yield* splitter.found.splice(0)
    if (splitter.overflowed) return
  }
  splitter.finish()
  yield* splitter.found
}

class Nesting {
  depth = 0
  colons = 0
  inString = false
  #escaped = false

  read(character: string): number {
    if (character === '\n') this.inString = this.#escaped = false
    else if (this.#escaped) this.#escaped = false
    else if (character === '"') this.inString = !this.inString
    else if (this.inString) this.#escaped = character === '\\'
    else if (character === ':') this.colons++
    else if (character === '{' || character === '[') this.depth++
    else if (character === '}' || character === ']') this.depth--
    return this.depth
  }
}

class Splitter {
  readonly found: JsonRecord[] = []
  overflowed = false
  #nesting = new Nesting()
  #text = ''
  /** The end of `text`. Cutting it from there at each line would copy the whole record every time. */
  #lastLine = ''
  #line = 1
  #firstLine = 1
  #inArray = false
  #afterReturn = false

  read(raw: string): void {
    const skip = this.overflowed || (raw === '\n' && this.#afterReturn)
    this.#afterReturn = raw === '\r'
    if (skip) return
    const character = raw === '\r' ? '\n' : raw
    const outside = this.#nesting.depth <= 0 && !this.#nesting.inString

    if (outside && this.#inArray && (character === ',' || character === ']')) {
      this.#emit()
      this.#inArray = character === ','
    } else if (!this.#text && !this.#inArray && character === '[') {
      this.#inArray = true
    } else if (this.#text || !/\s/.test(character)) {
      this.#keep(character)
    }
    if (character === '\n') this.#line++
  }

  finish(): void {
    const cutOff = this.#inArray && (!this.#text || this.#nesting.depth === 0)
    this.#endLine()
    this.#emit()
    if (cutOff)
      this.found.push({ line: this.#line, json: refused('bad-round.unreadable', { value: quote('[…') }) })
  }

  #keep(character: string): void {
    if (!this.#text) this.#firstLine = this.#line
    if (character === '\n') this.#endLine()
    if (character === '\n' && !this.#text) return
    this.#text += character
    this.#lastLine = character === '\n' ? '' : this.#lastLine + character
    this.#nesting.read(character)
    this.overflowed = this.#text.length > MAX_RECORD_LENGTH
    if (this.overflowed) this.#emit()
  }

  #endLine(): void {
    if (this.#nesting.depth <= 0 && !this.#inArray) return this.#emit()
    // A whole round on one line, inside something unfinished: what came before it was cut short.
    const last = this.#lastLine
    if (last.length === this.#text.length || !isWholeRound(bare(last))) return
    const firstLine = this.#firstLine
    this.#text.split('\n').forEach((text, offset) => {
      this.#text = bare(text)
      this.#firstLine = firstLine + offset
      this.#emit()
    })
    this.#inArray &&= last.trimEnd().endsWith(',')
  }

  #emit(): void {
    const text = this.#text
    if (text) this.found.push({ line: this.#firstLine, json: attempt(() => parseJson(text)) })
    this.#text = this.#lastLine = ''
    this.#nesting = new Nesting()
  }
}

function bare(line: string): string {
  return line.trim().replace(/,$/, '')
}

function isWholeRound(line: string): boolean {
  if (!line.startsWith('{') || !line.endsWith('}')) return false
  const json = attempt(() => parseJson(line))
  return json.ok && isRecord(json.value) && 'seats' in json.value
}
