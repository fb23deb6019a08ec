import { computed, type ComputedRef, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Answers, Calls } from '#core/drills/answers.ts'
import {
  type Ask,
  dueQuestion,
  type Mistake,
  mistakesIn,
  type StopsQuestion,
  stopsQuestion,
} from '#core/games/drills.ts'
import { isCalledOut, standsOn, uncalled } from '#core/games/holdem-bonus/drills/stops.ts'
import { resultsOf } from '#core/games/holdem-bonus/play/settle.ts'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { offering } from '#renderer/ui/desk/input-queue.ts'
import { pickingDealer } from '#renderer/ui/desk/picking-dealer.ts'
import { Asking } from '#renderer/ui/questions/asking.ts'
import { quizOn } from '#renderer/ui/questions/quiz.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { TableView } from '#service/protocol.ts'
import type { Trainee } from '../keying/state/round.ts'

/** The calls at one stop, marked by the same code that will record them. */
export interface Marked {
  readonly question: StopsQuestion
  readonly answers: Answers
  readonly mistakes: readonly Mistake[]
}

export interface PayFirst {
  readonly asking: Asking<Ask>
  readonly trainee: ComputedRef<Trainee>
  /** The latest stop, while its hand is still the one that was called. Never in a test. */
  readonly marked: ComputedRef<Marked | null>
  readonly inTest: ComputedRef<boolean>
}

/** The service's side of pay first: the seat that is up, the calls so far and their marks. */
export function usePayFirst(desk: Desk<'holdem-bonus'>): PayFirst {
  const service = useService()
  const isOn = computed(() => desk.live && service.table.payFirst && !service.table.answer)
  const inTest = computed(() => service.table.test?.plan.kind === 'table')
  const called = computed(() => (isOn.value ? service.table.setup.seatCalls : null))
  const stops = computed(() => called.value?.stops ?? [])
  const due = computed(() =>
    isOn.value ? dueQuestion(service.table.round, desk.settings, stops.value) : null,
  )

  const marked = computed((): Marked | null => {
    const question = stopsQuestion(service.table.round, desk.settings.chips, stops.value.slice(-1))
    if (!question || inTest.value || !standsOn(desk.felt, question, known(question.stops[0]))) return null
    const { answers } = known(called.value)
    return { question, answers, mistakes: mistakesIn(question, answers) }
  })

  const call = (answers: Answers, ms: number): Promise<void> =>
    service.command('table.call-seat', { seat: known(due.value?.stops[0]).seat, answers, ms })
  const asking = new Asking(
    () => due.value && quizOn(due.value, desk.settings.currency),
    async (answers, ms) => {
      await call(answers, ms)
      const seat = marked.value?.mistakes[0]?.seat
      if (seat) desk.queue.notice.value = { tone: 'warning', text: () => t('training.miscalled', { seat }) }
    },
    { kept: () => unfinishedOn(service.table), keep: call },
  )

  const trainee = computed((): Trainee => {
    // In a test, one seat's payout would be a verdict.
    const shown = inTest.value && !isCalledOut(desk.felt, stops.value) ? [] : stops.value
    const stop = marked.value?.question.stops[0]
    return {
      hidden: isOn.value ? uncalled(desk.felt, shown) : [],
      call: asking.ask.value,
      verdict: stop
        ? {
            nth: stops.value.length,
            seat: stop.seat,
            part: known(stop.parts.at(-1)),
            right: known(marked.value).mistakes.length === 0,
          }
        : null,
    }
  })

  function caution(phrase: 'training.callsCleared' | 'training.handChanged'): void {
    desk.queue.say({ tone: 'caution', text: () => t(phrase) })
  }
  watch(
    () => !!called.value?.unfinished && !unfinishedOn(service.table) && !!due.value,
    (cleared) => cleared && caution('training.callsCleared'),
  )
  watch(
    () => {
      const question = stopsQuestion(service.table.round, [], stops.value)
      if (!question || desk.felt.voided) return 0
      // A seat that waits for a card to be keyed again may yet come out the same.
      const keyed = resultsOf(desk.felt).map(({ seat }) => seat)
      return question.stops.filter(
        (stop) => keyed.includes(stop.seat) && !standsOn(desk.felt, question, stop),
      ).length
    },
    (changed, before) => changed > before && caution('training.handChanged'),
  )
  return { asking, trainee, marked, inTest }
}

function unfinishedOn({ setup, round }: TableView): Calls | null {
  const calls = setup.seatCalls?.unfinished
  return calls?.entries === round.steps.length ? calls : null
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
