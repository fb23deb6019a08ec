import { computed, type ComputedRef, ref, type Ref, type ShallowRef, shallowRef, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Card, Rank } from '#core/cards/card.ts'
import type { Act, Ask, Duty } from '#core/practice/terms.ts'
import { asSeat } from '#core/round/seat.ts'
import { wordPracticeAsk } from '#locales/records/practice.ts'
import { createInputQueue, type InputQueue } from '#renderer/ui/desk/input-queue.ts'
import { cardOfKey, rankOfKey } from '#renderer/ui/keys/card-keys.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { Asking } from '#renderer/ui/questions/asking.ts'
import { firstUnanswered, type Quiz } from '#renderer/ui/questions/quiz.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

export type View = Output<'practice.view'>
export type Dealing = NonNullable<View['dealing']>

export const DUTY_KEYS: Readonly<Record<Duty, string>> = {
  close: 'N',
  deal: 'D',
  burn: 'B',
  turn: 'T',
  open: 'O',
  sweep: 'S',
}
export const STOP_KEY = 'X'

export interface Sitting {
  readonly view: ShallowRef<View | null>
  readonly dealing: ComputedRef<Dealing | null>
  readonly queue: InputQueue
  readonly asking: Asking<Ask>
  /** The trainee has stopped the game, and is saying why. */
  readonly stopping: Ref<boolean>
  /** Of a real card that waits for its suit. */
  readonly rank: Ref<Rank | null>
  /** The real cards that were taken back in this round. */
  readonly takenBack: Ref<readonly Card[]>
  readonly load: () => Promise<void>
  readonly act: (act: Act) => Promise<void>
  readonly pause: (paused: boolean) => Promise<void>
  readonly undo: () => Promise<void>
  /** What a key does now, if anything. */
  readonly read: (key: Key) => (() => unknown) | undefined
}

/** A screen's hold on one sitting. The service deals and marks; this only says what the trainee did. */
export function useSitting(id: number): Sitting {
  const service = useService()
  const view = shallowRef<View | null>(null)
  const dealing = computed(() => view.value?.dealing ?? null)
  const [stopping, rank, takenBack] = [ref(false), ref<Rank | null>(null), ref<readonly Card[]>([])]
  watch(
    () => dealing.value?.position.rounds,
    () => (takenBack.value = []),
  )

  async function load(): Promise<void> {
    view.value = await service.query('practice.view', id)
  }
  const placed = (): { id: number; position: Dealing['position'] } => ({
    id,
    position: known(dealing.value).position,
  })

  async function act(done: Act): Promise<void> {
    rank.value = null
    await service.command('practice.act', { ...placed(), act: done }).finally(load)
    stopping.value = false
  }

  function quiz(): Quiz<Ask> | null {
    const asks = (stopping.value ? dealing.value?.asksOnStopping : dealing.value?.asks) ?? []
    if (!view.value || asks.length === 0) return null
    return {
      id: JSON.stringify([dealing.value?.position, stopping.value]),
      chips: view.value.house.chips,
      next: (answers) => firstUnanswered(asks, answers),
      word: (ask) => wordPracticeAsk(t, ask),
    }
  }
  const asking = new Asking(quiz, (answers) => act({ type: stopping.value ? 'stop' : 'calls', answers }))
  const pause = (paused: boolean): Promise<void> =>
    service.command('practice.pause', { id, paused }).finally(load)

  async function undo(): Promise<void> {
    if (rank.value) rank.value = null
    else if (asking.canGoBack) await asking.back()
    else if (stopping.value) stopping.value = false
    else if (dealing.value?.canTakeBack) {
      const before = cardsIn(dealing.value)
      await service.command('practice.take-back', placed()).finally(load)
      takenBack.value = [
        ...takenBack.value,
        ...before.filter((card) => !cardsIn(known(dealing.value)).includes(card)),
      ]
    }
  }

  function read(key: Key): (() => unknown) | undefined {
    const { name } = key
    if (!dealing.value) return undefined
    const { paused, cards, duties } = dealing.value
    if (paused) return name === 'Enter' || name === 'Escape' ? () => pause(false) : undefined
    if (name === 'Escape')
      return stopping.value
        ? () => (stopping.value = false)
        : view.value?.test
          ? undefined
          : () => pause(true)
    if (name === 'Undo') return undo
    if (name === STOP_KEY) return () => (stopping.value = true)
    if (asking.ask.value) return asking.read(key)
    if (cards) {
      const [card, next] = [cardOfKey(rank.value, key), rankOfKey(key)]
      return card ? () => act({ type: 'cards', cards: [card] }) : next && (() => (rank.value = next))
    }
    const [duty, seat] = [duties.find((each) => DUTY_KEYS[each] === name), asSeat(digitOf(key))]
    if (duty) return () => act({ type: 'duty', duty })
    return seat && dealing.value.scene.places.some((each) => each.seat === seat)
      ? () => act({ type: 'seat', seat })
      : undefined
  }

  return {
    view,
    dealing,
    queue: createInputQueue(),
    asking,
    stopping,
    rank,
    takenBack,
    load,
    act,
    pause,
    undo,
    read,
  }
}

export function cardsIn({ scene: { board, dealer, places } }: Dealing): Card[] {
  return [...board, ...dealer, ...places.flatMap(({ cards }) => cards)].filter((card) => card !== null)
}
