import { z } from 'zod'
import type { Period } from '../base/period.ts'
import type { Tallied } from './tally.ts'

/** As much as leaves a card on one page. */
export const MAX_COMMENT = 500
export const commentSchema = z.string().trim().max(MAX_COMMENT)

/** What a card counts among the rounds that a trainee dealt. */
export const INCIDENTS = ['mispaid', 'ruling', 'voided', 'corrected', 'late-stake'] as const
export type Incident = (typeof INCIDENTS)[number]

/** A round that stayed open for longer had a break in it, and says nothing of pace. */
export const LONGEST_ROUND_MS = 15 * 60_000

/** An answer, or a round at the practice table. */
export interface Work {
  readonly kind: 'answer' | 'practice'
  readonly id: number
  readonly at: number
  readonly marks: readonly Tallied[]
}

const STRETCHES = 4

/** Work, oldest first, in up to four runs of whole days, so that a card can show progress. */
export function stretchesOf(
  work: readonly Work[],
  dayOf: (at: number) => string,
): (Period & { work: Work[] })[] {
  const days = [...new Set(work.map(({ at }) => dayOf(at)))]
  const count = Math.min(STRETCHES, days.length)
  const stretches: Work[][] = Array.from({ length: count }, () => [])
  for (const each of work)
    stretches[Math.floor((days.indexOf(dayOf(each.at)) * count) / days.length)]?.push(each)
  return stretches.map((own) => ({ from: own[0]?.at ?? 0, until: (own.at(-1)?.at ?? 0) + 1, work: own }))
}
