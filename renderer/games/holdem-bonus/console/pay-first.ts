import { computed, type ComputedRef, ref, watch } from 'vue'
import type { Calls } from '#core/drills/answers.ts'
import { type Ask, asksOf, roundQuestion } from '#core/games/drills.ts'
import { dealerHandOf } from '#core/games/holdem-bonus/play/settle.ts'
import { offering } from '#renderer/ui/desk/input-queue.ts'
import { pickingDealer } from '#renderer/ui/desk/picking-dealer.ts'
import type { Key } from '#renderer/ui/keys/key.ts'
import { Asking } from '#renderer/ui/questions/asking.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { TableView } from '#service/protocol.ts'
import type { Dealing } from './dealing.ts'

export interface PayFirst {
  /** Hand names, highlights and results are held back. */
  readonly concealed: ComputedRef<boolean>
  readonly asking: Asking
  /** The call to make now. It waits while a card or a bet is picked to be changed. */
  readonly ask: ComputedRef<Ask | undefined>
  /** The trainee's marked answer, until they move on to the payouts. */
  readonly review: ComputedRef<TableView['answer']>
  /** Which of its mistakes is up: the pad has room for one at a time. */
  readonly position: ComputedRef<number>
  /** To the next mistake, and after the last to the payouts. */
  readonly advance: () => void
  /** A key's meaning while a call or the review is up. Undefined leaves it to the table. */
  readonly read: (key: Key) => (() => unknown) | undefined
}

export function usePayFirst(dealing: Dealing): PayFirst {
  const service = useService()
  const { live } = dealing.desk
  const paying = computed(() => dealing.cursor.at.value.kind === 'pay')
  const unanswered = computed(
    () => live && service.table.payFirst && !service.table.answer && !dealing.desk.felt.voided,
  )
  const question = computed(() =>
    unanswered.value && dealing.cursor.prompt.value.kind === 'pay'
      ? roundQuestion(service.table.round, service.table.settings.chips)
      : null,
  )
  // A round that everyone folded has nothing to ask, and so no answer to wait for.
  const concealed = computed(() =>
    question.value
      ? asksOf(question.value, {}).length > 0 || dealerHandOf(dealing.desk.felt) !== null
      : unanswered.value,
  )
  const asking = new Asking(
    () => question.value,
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
        dealing.desk.queue.notice.value = { tone: 'caution', text: () => t('training.callsCleared') }
    },
  )
  const ask = computed(() => (paying.value ? asking.ask.value : undefined))

  const seen = ref({ id: 0, count: 0 })
  const position = computed(() => (seen.value.id === service.table.answer?.id ? seen.value.count : 0))
  const review = computed(() => {
    const { answer } = service.table
    return live && paying.value && answer && position.value < Math.max(1, answer.mistakes.length)
      ? answer
      : null
  })
  function advance(): void {
    if (review.value) seen.value = { id: review.value.id, count: position.value + 1 }
  }

  // The felt and the keys that act on a seat follow the call or the mistake. Paying then starts from the beginning.
  watch(
    () => asking.ask.value ?? review.value?.mistakes[position.value],
    (about, before) => {
      if (!about && !before) return
      dealing.walk.goTo(null)
      if (!about?.seat) return
      const part = 'kind' in about ? about.part : 'main'
      const index = dealing.walk.motions.value.findIndex(
        (each) => each.seat === about.seat && each.part === part,
      )
      dealing.walk.step(Math.max(0, index))
    },
    { immediate: true },
  )
  return {
    concealed,
    asking,
    ask,
    review,
    position,
    advance,
    read(key) {
      if (live && key.name === 'Y') return switchPayFirst
      if (ask.value)
        return (
          asking.read(key) ?? (/^\d$|^(Space|\+|Left|Right)$/.test(key.name) ? () => undefined : undefined)
        )
      return review.value && (key.name === 'Space' || key.name === '+') ? advance : undefined
    },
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
