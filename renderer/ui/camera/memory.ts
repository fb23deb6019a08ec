import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import type { Placing, Sighting } from './sighting.ts'

/** What the camera must keep in mind from one frame to the next, to tell a new card from one that was there. */
export interface Memory {
  /** The round that this is about, known by the one before it. */
  readonly after: number | null
  /** It saw the table before the deal. Otherwise, the time of its first sight since. */
  readonly watched: 'deal' | number | null
  /** Whose card the prompt was asking for. */
  readonly asked: Holder | null
  /** They lay there before the deal. */
  readonly old: readonly Old[]
  readonly doubted: readonly Card[]
  readonly offered: readonly Placing[]
}

/** `goneAt` is when it was first missed. */
type Old = Pick<Sighting, 'card' | 'x' | 'y'> & { readonly goneAt?: number }

export const NOTHING_SEEN: Memory = {
  after: null,
  watched: null,
  asked: null,
  old: [],
  doubted: [],
  offered: [],
}

/** A sweep takes the cards out of sight for longer than this, and a passing hand does not. */
const GONE_MS = 4000
/** As a share of the picture. */
const SAME_SPOT = 0.04

export interface Moment {
  readonly now: number
  readonly after: number | null
  readonly dealt: boolean
  readonly asked: Holder | null
  readonly marked: boolean
  readonly lastRound: readonly Card[]
  /** Null while nothing is being read. */
  readonly sightings: readonly Sighting[] | null
}

export function remember(earlier: Memory, moment: Moment): Memory {
  const { now, after, dealt, asked, marked, lastRound, sightings } = moment
  const memory = earlier.after === after ? earlier : { ...NOTHING_SEEN, after }
  if (!sightings) return dealt ? memory : { ...NOTHING_SEEN, after }
  const old = memory.old.map((each) => followed(each, sightings, now))
  if (!dealt) {
    const missed = old.filter((each) => !sightings.some(({ card }) => card === each.card))
    const lying = sightings.map(({ card, x, y }) => ({ card, x, y }))
    return { ...NOTHING_SEEN, after, watched: 'deal', old: [...missed, ...lying] }
  }
  const watched = memory.watched ?? now
  // With no places, a card that it did not see arrive may be anyone's.
  const isAnyones = !marked && (memory.watched === null || (memory.asked !== null && memory.asked !== asked))
  const mayBeLeftOver = ({ card, x, y }: Sighting): boolean =>
    watched === 'deal'
      ? old.some(
          (each) => each.card === card && isGone(each, now) && Math.hypot(each.x - x, each.y - y) < SAME_SPOT,
        )
      : now - watched <= GONE_MS && lastRound.includes(card)
  const doubts = sightings.filter((each) => isAnyones || mayBeLeftOver(each)).map(({ card }) => card)
  return { ...memory, watched, asked, old, doubted: [...new Set([...memory.doubted, ...doubts])] }
}

function isGone({ goneAt }: Old, now: number): boolean {
  return goneAt !== undefined && now - goneAt > GONE_MS
}

function followed(old: Old, sightings: readonly Sighting[], now: number): Old {
  if (isGone(old, now)) return old
  const seen = sightings.find(({ card }) => card === old.card)
  return seen ? { card: old.card, x: seen.x, y: seen.y } : { ...old, goneAt: old.goneAt ?? now }
}

/** Last round's cards that have not been taken away. */
export function oldCards({ old }: Memory, now: number): Card[] {
  return old.filter((each) => !isGone(each, now)).map(({ card }) => card)
}
