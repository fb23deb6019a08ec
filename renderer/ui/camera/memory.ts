import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import type { Sighting } from './taking.ts'

/** What the camera must keep in mind from one frame to the next, to tell a new card from one that was there. */
export interface Memory {
  /** Whose card the prompt was asking for. */
  readonly asked: Holder | null
  /** They lay there when the round was dealt. `goneAt` is when one was first missed. */
  readonly old: readonly (Pick<Sighting, 'card' | 'x' | 'y'> & { readonly goneAt?: number })[]
  readonly doubted: readonly Card[]
}

export const NOTHING_SEEN: Memory = { asked: null, old: [], doubted: [] }

/** A sweep takes the cards out of sight for longer than this, and a passing hand does not. */
const GONE_MS = 4000
/** As a share of the picture. */
const SAME_SPOT = 0.012

interface Moment {
  readonly now: number
  readonly dealt: boolean
  /** Whose cards are being settled, or asked for. */
  readonly asked: Holder | null
  readonly marked: boolean
  /** Null while nothing is being read. */
  readonly sightings: readonly Sighting[] | null
}

export function remember(memory: Memory, { now, dealt, asked, marked, sightings }: Moment): Memory {
  if (!sightings) return dealt ? memory : { ...memory, asked: null, doubted: [] }
  const inSight = (card: Card): Sighting | undefined => sightings.find((each) => each.card === card)
  const followed = memory.old.map((old) => {
    if (old.goneAt !== undefined && now - old.goneAt > GONE_MS) return old
    const { x, y } = inSight(old.card) ?? old
    return { card: old.card, x, y, goneAt: inSight(old.card) ? undefined : (old.goneAt ?? now) }
  })
  if (!dealt) {
    const missed = followed.filter(({ card, goneAt = now }) => !inSight(card) && now - goneAt <= GONE_MS)
    return {
      asked: null,
      doubted: [],
      old: [...missed, ...sightings.map(({ card, x, y }) => ({ card, x, y }))],
    }
  }
  const left = !marked && memory.asked !== null && memory.asked !== asked
  const doubted = left
    ? [...new Set([...memory.doubted, ...sightings.map(({ card }) => card)])]
    : memory.doubted
  return { asked, old: followed, doubted }
}

/** Last round's cards that have not been taken away. An arm may have lain on one, so its very spot stays barred. */
export function oldCards({ old }: Memory, sightings: readonly Sighting[], now: number): Card[] {
  const isWhereItWas = ({ card, x, y }: Memory['old'][number]): boolean =>
    sightings.some((each) => each.card === card && Math.hypot(each.x - x, each.y - y) < SAME_SPOT)
  return old
    .filter((each) => now - (each.goneAt ?? now) <= GONE_MS || isWhereItWas(each))
    .map(({ card }) => card)
}
