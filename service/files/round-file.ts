import { jsonRecords } from '#core/base/json-records.ts'
import { attempt, locate, refuse, type Result, unwrap } from '#core/base/refusal.ts'
import { type FileRound, idOf, parseRound } from '#core/games/round-file.ts'
import { readJsonText } from './read.ts'

export interface ReadRound {
  readonly id: string | undefined
  /** Its id, or else its place in the file. */
  readonly label: string
  readonly round: Result<FileRound>
}

export function* readRounds(path: string, progress?: (fraction: number) => void): Generator<ReadRound> {
  let count = 0
  for (const { line, json } of jsonRecords(readJsonText(path, progress))) {
    count++
    const id = json.ok ? idOf(json.value) : undefined
    const label = id ?? `#${count}`
    const round = attempt(() => parseRound(unwrap(json)))
    yield {
      id,
      label,
      round: round.ok ? round : { ok: false, refusal: locate(round.refusal, { round: label, line }) },
    }
  }
  if (count === 0) refuse('bad-round.empty', { path })
}
