import { bettingOf } from '#core/games/indian-poker/play/betting.ts'
import { promptOf } from '#core/games/indian-poker/play/prompt.ts'
import { seated } from '#core/round/seat.ts'
import type { Eyes } from '#renderer/ui/camera/eyes.ts'
import { isMidEntry, type Terms } from './state.ts'

// Players can see the console, and must not learn their own cards from it.
const GAZES = { seats: 'idle', action: 'secret', card: 'watching', result: 'watching' } as const

export const EYES: Eyes<Terms> = {
  gaze: ({ felt }) => GAZES[promptOf(felt).kind],
  isBusy: isMidEntry,
  hands({ felt }) {
    const isAsking = promptOf(felt).kind === 'card'
    return (felt.dealt ? bettingOf(felt).alive : []).map((seat) => {
      const card = felt.seats[seat]?.card ?? null
      return { holder: seat, cards: [card], wants: isAsking && !card ? [[0]] : [] }
    })
  },
  prompt({ felt }) {
    const prompt = promptOf(felt)
    return { at: prompt.kind === 'card' ? prompt.seat : null, takesCards: prompt.kind === 'card' }
  },
  elsewhere: () => [],
  lastRound: ({ previous }) => seated(previous?.seats ?? {}).flatMap(({ card }) => card ?? []),
  enter: (placings, by) => () => ({
    enter: placings.flatMap(({ holder: seat, card }) =>
      typeof seat === 'number' ? { type: 'card', seat, card, by } : [],
    ),
  }),
}
