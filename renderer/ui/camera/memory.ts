import type { Card } from '#core/cards/card.ts'
import type { Holder } from '#core/device/camera.ts'
import type { Sighting } from './taking.ts'

/** What the camera must keep in mind from one frame to the next, to tell a new card from one that was there. */
export interface Memory {
  /** The round that this is about, known by the one before it. */
  readonly after: number | null
  /** It saw the table before the deal. Otherwise, the time of its first sight since. */
  readonly watched: 'deal' | number | null
  /** Whose card the prompt was asking for. */
  readonly asked: Holder | null
  /** They lay there before the deal. `goneAt` is when one was first missed. */
  readonly old: readonly Old[]
  readonly doubted: readonly Card[]
}

type Old = Pick<Sighting, 'card' | 'x' | 'y'> & { readonly goneAt?: number }

export const NOTHING_SEEN: Memory = { after: null, watched: null, asked: null, old: [], doubted: [] }

/** A sweep takes the cards out of sight for longer than this, and a passing hand does not. */
const GONE_MS = 4000
/** As a share of the picture. */
const SAME_SPOT = 0.012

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
  const inSight = sightings.map(({ card }) => card)
  const old = memory.old.map((each) => followed(each, sightings, now))
  if (!dealt) {
    const missed = old.filter((each) => !inSight.includes(each.card) && !isGone(each, now))
    const lying = sightings.map(({ card, x, y }) => ({ card, x, y }))
    return { ...NOTHING_SEEN, after, watched: 'deal', old: [...missed, ...lying] }
  }
  const watched = memory.watched ?? now
  // Having missed the deal, it cannot tell last round's card from the same one dealt again.
  const leftOver = watched !== 'deal' && now - watched <= GONE_MS ? lastRound : []
  const passedOver = !marked && memory.asked !== null && memory.asked !== asked
  const doubts = inSight.filter((card) => passedOver || leftOver.includes(card))
  return { after, watched, asked, old, doubted: [...new Set([...memory.doubted, ...doubts])] }
}

function isGone({ goneAt }: Old, now: number): boolean {
  return goneAt !== undefined && now - goneAt > GONE_MS
}

function followed(old: Old, sightings: readonly Sighting[], now: number): Old {
  if (isGone(old, now)) return old
  const seen = sightings.find(({ card }) => card === old.card)
  return seen ? { card: old.card, x: seen.x, y: seen.y } : { ...old, goneAt: old.goneAt ?? now }
}

/** Last round's cards that have not been taken away. An arm may have lain on one, so its very spot stays barred. */
export function oldCards({ old }: Memory, sightings: readonly Sighting[], now: number): Card[] {
  const isWhereItWas = ({ card, x, y }: Old): boolean =>
    sightings.some((each) => each.card === card && Math.hypot(each.x - x, each.y - y) < SAME_SPOT)
  return old.filter((each) => !isGone(each, now) || isWhereItWas(each)).map(({ card }) => card)
}
