import { computed, type ComputedRef, onUnmounted, watch, watchEffect } from 'vue'
import { showCard } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import { everByCamera } from '#core/round/by-camera.ts'
import { showCards } from '#locales/wording/cards.ts'
import type { Desk } from '../desk/desk.ts'
import type { Notice } from '../desk/input-queue.ts'
import type { Keying } from '../desk/keying.ts'
import type { Terms } from '../desk/move.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'
import type { Eyes } from './eyes.ts'
import { NOTHING_SEEN, oldCards, remember } from './memory.ts'
import { useCamera } from './store.ts'
import { type Placing, type Proposal, propose } from './taking.ts'

// It outlasts the console, over a look at the history.
let memory = NOTHING_SEEN

const wordHolder = (holder: Holder): string =>
  typeof holder === 'number' ? t('holder.seat', { seat: holder }) : t(`holder.${holder}`)

/** Lets the camera key cards into the live table, through the same queue and checks as the dealer's keys. */
export function useWatching<T extends Terms>(
  desk: Desk,
  eyes: Eyes<T>,
  round: ComputedRef<T['round']>,
  { state, make }: Keying<T>,
): void {
  if (!desk.live) return
  const [camera, service] = [useCamera(), useService()]
  const { standing, slipIn } = desk.queue
  const marked = computed(() => camera.setup.places.length > 0)

  function look(): Proposal[] {
    const now = performance.now()
    const sightings = camera.reads === 'places' && !camera.moved ? camera.sightings : null
    const { at, takesCards } = eyes.prompt(round.value)
    memory = remember(memory, { now, dealt: desk.felt.dealt, asked: at, marked: marked.value, sightings })
    if (!sightings || !desk.felt.dealt || desk.felt.voided) return []
    const barred = [
      ...oldCards(memory, sightings, now),
      ...everByCamera(desk.steps),
      ...eyes.elsewhere(round.value),
    ]
    return propose({
      ...{ hands: eyes.hands(round.value), asked: takesCards ? at : null, marked: marked.value, sightings },
      ...{ barred: new Set(barred), doubted: new Set(memory.doubted) },
    })
  }

  async function enter(placings: readonly Placing[]): Promise<void> {
    const crops = placings.flatMap(({ card }) => {
      const jpeg = camera.cropOf(card)
      return jpeg ? { card, jpeg } : []
    })
    await make(eyes.enter(placings, 'camera'))
    service.keep('camera.keep-crops', { round: service.table.round.number, crops })
  }

  function noticeOf(proposal: Proposal): Notice | null {
    switch (proposal.kind) {
      case 'enter':
        return null
      case 'offer': {
        const { placings } = proposal
        const values = (): Record<string, string> => ({
          cards: showCards(placings.map(({ card }) => card)),
          holder: wordHolder(placings[0]?.holder ?? 'board'),
        })
        return {
          tone: 'caution',
          text: () => t('camera.offer', values()),
          remedy: {
            label: 'camera.accept',
            byEnter: eyes.prompt(round.value).takesCards,
            run: () => enter(placings),
          },
        }
      }
      case 'too-many':
        return {
          tone: 'caution',
          text: () =>
            t('camera.tooMany', {
              cards: showCards(proposal.cards),
              holder: wordHolder(proposal.holder),
              needed: proposal.needed,
            }),
        }
      case 'twice':
        return { tone: 'warning', text: () => t('camera.twice', { card: showCard(proposal.card) }) }
      case 'differs': {
        const { keyed, placing } = proposal
        const text = (): string =>
          t('camera.differs', {
            keyed: showCard(keyed),
            card: showCard(placing.card),
            holder: wordHolder(placing.holder),
          })
        return { tone: 'warning', text, remedy: { label: 'table.changeIt', run: () => enter([placing]) } }
      }
    }
  }

  let [said, queued] = ['', false]
  function react(): void {
    const proposals = look()
    const fault = camera.trouble ?? (camera.moved ? 'moved' : null)
    const first = proposals.find(({ kind }) => kind !== 'enter')
    if (said !== (said = JSON.stringify([fault, first])))
      standing.value = fault
        ? { tone: 'warning', text: () => t(`camera.${fault}`) }
        : first
          ? noticeOf(first)
          : null
    if (queued || eyes.isKeying(state.value) || !proposals.some(({ kind }) => kind === 'enter')) return
    queued = true
    slipIn(async () => {
      // Keys may have come between.
      const entry = eyes.isKeying(state.value) ? undefined : look().find(({ kind }) => kind === 'enter')
      queued = false
      if (entry?.kind === 'enter') await enter(entry.placings)
    })
  }

  watchEffect(
    () => camera.reads !== 'all' && (camera.reads = eyes.mayRead(round.value) ? 'places' : 'nothing'),
  )
  watch(
    [round, state, () => camera.sightings, () => camera.trouble, () => camera.moved],
    () => (camera.setup.on || said !== '') && react(),
  )
  onUnmounted(() => {
    camera.reads = 'nothing'
    standing.value = null
  })
}
