import { watch } from 'vue'
import type { Card } from '#core/cards/card.ts'
import type { Watched } from '#renderer/ui/camera/looking.ts'
import { useWatching } from '#renderer/ui/camera/watching.ts'
import { cardsIn, type Sitting } from './sitting.ts'

/** Lets the camera key a sitting's real cards, each hand as it is asked for. */
export function useCameraFor(
  id: number,
  { view, dealing, queue, stopping, rank, takenBack, act }: Sitting,
): void {
  let lastRound: readonly Card[] = []
  watch(
    dealing,
    (now, before) =>
      before && now?.position.rounds !== before.position.rounds && (lastRound = cardsIn(before)),
    { flush: 'sync' },
  )

  function round(): Watched {
    const { cards, scene, position } = dealing.value ?? {}
    const blanks = [...Array(cards?.count ?? 0).keys()]
    return {
      after: position?.rounds ?? null,
      dealt: !!scene?.places.some((place) => place.cards.length > 0),
      ...{ lastRound, at: cards?.holder ?? null, takesCards: !!cards, doubted: [] },
      hands: cards ? [{ holder: cards.holder, cards: blanks.map(() => null), wants: [blanks] }] : [],
      barred: [...(dealing.value ? cardsIn(dealing.value) : []), ...takenBack.value],
    }
  }

  useWatching({
    ...{ name: `practice ${id}`, queue, round },
    gaze: () => (view.value?.plan.realCards && !dealing.value?.paused ? 'watching' : 'idle'),
    isBusy: () => stopping.value || rank.value !== null,
    enter: (placings) => act({ type: 'cards', cards: placings.map(({ card }) => card) }),
  })
}
