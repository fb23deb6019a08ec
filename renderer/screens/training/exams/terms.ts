import { type ExamPlan, lengthOf } from '#core/school/exam.ts'
import { t } from '#renderer/ui/words/words.ts'

/** Others' progress, and the instructor's changes, make no event on this screen. */
export const LOOK_AGAIN_MS = 3000

export function wordTerms(plan: ExamPlan): string {
  const { minutes, passMark } = plan
  return t(plan.sitting ? 'exam.sittingTerms' : 'exam.terms', { count: lengthOf(plan), minutes, passMark })
}
