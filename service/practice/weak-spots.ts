import { CURES, type MistakeKind, type Topic } from '#core/games/drills.ts'
import { hotTopics } from '#core/school/choose.ts'
import { latestAttempts } from '#db/answers.ts'
import type { Ledger } from '#db/ledger.ts'
import { latestMarks } from '#db/practices.ts'

const ABOUT_THE_POT = ['pot-size', 'uncalled', 'odd-chip', 'wrong-winner']

const hasCure = (mistake?: string): mistake is MistakeKind => Object.hasOwn(CURES, mistake ?? '')

/** What a trainee has lately got wrong, in drills and at either table. */
export function weakSpotsOf(ledger: Ledger, name: string): Topic[] {
  const mistakes = latestMarks(ledger, name, 10).map(({ mistake = '' }) =>
    ABOUT_THE_POT.includes(mistake) ? 'pot' : mistake,
  )
  return [
    ...hotTopics(latestAttempts(ledger, name, 200)),
    ...mistakes.filter(hasCure).map((kind) => CURES[kind]),
  ]
}
