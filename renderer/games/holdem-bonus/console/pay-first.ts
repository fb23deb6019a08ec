import { computed, type ComputedRef, watch } from 'vue'
import type { Calls } from '#core/drills/answers.ts'
import { isAskedOf, roundQuestion } from '#core/games/drills.ts'
import { promptOf } from '#core/games/holdem-bonus/play/prompt.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { offering } from '#renderer/ui/desk/input-queue.ts'
import { pickingDealer } from '#renderer/ui/desk/picking-dealer.ts'
import { Asking } from '#renderer/ui/questions/asking.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { TableView } from '#service/protocol.ts'
import { hasSomethingToHide } from '../keying/state/pay-first.ts'

export interface PayFirst {
  /** Hand names, highlights and results are held back. */
  readonly concealed: ComputedRef<boolean>
  readonly asking: Asking
  /** The marked answer, while the hand is still the one that was called. */
  readonly answer: ComputedRef<TableView['answer']>
}

/** The service's side of pay first: the question, the calls so far and the marked answer. */
export function usePayFirst(desk: Desk<'holdem-bonus'>): PayFirst {
  const service = useService()
  const unanswered = computed(
    () => desk.live && service.table.payFirst && !service.table.answer && !desk.felt.voided,
  )
  const question = computed(() =>
    unanswered.value && promptOf(desk.felt).kind === 'pay'
      ? roundQuestion(service.table.round, service.table.settings.chips)
      : null,
  )
  const asking = new Asking(
    () => question.value,
    () => desk.settings.currency,
    (answers, ms) => service.command('table.answer', { answers, ms }),
    {
      kept: () => callsOn(service.table),
      keep: (answers, ms) => service.command('table.keep-calls', { answers, ms }),
    },
  )
  watch(
    () => callsOn(service.table),
    (calls, before) => {
      if (before && !calls && question.value)
        desk.queue.notice.value = { tone: 'caution', text: () => t('training.callsCleared') }
    },
  )
  const answer = computed(() => {
    const { answer: given, round } = service.table
    return desk.live && given && isAskedOf(given.question, round) ? given : null
  })
  watch(
    () =>
      desk.live &&
      !!service.table.answer &&
      !answer.value &&
      !desk.felt.voided &&
      promptOf(desk.felt).kind === 'pay',
    (changed) => {
      if (changed) desk.queue.notice.value = { tone: 'caution', text: () => t('training.handChanged') }
    },
  )
  return {
    concealed: computed(() =>
      question.value ? hasSomethingToHide(question.value, desk.felt) : unanswered.value,
    ),
    asking,
    answer,
  }
}

function callsOn({ setup: { calls }, round }: TableView): Calls | null {
  return calls?.round === round.number && calls.entries === round.steps.length ? calls : null
}

export async function switchPayFirst(): Promise<void> {
  const service = useService()
  await service.command('table.pay-first', !service.table.setup.payFirst).catch(
    offering(
      ({ code }) =>
        code === 'training.no-trainee' && {
          label: 'table.pickDealer',
          run: () => (pickingDealer.value = true),
        },
    ),
  )
}
