import { known } from '#core/base/invariant.ts'
import { joinCorners, type Seen } from './cards.ts'
import { type Corner, readCorners } from './corners.ts'
import { asLogChances, lookAt } from './namer.ts'
import type { Networks } from './networks.ts'
import { type Picture, pyramidOf } from './picture.ts'
import { lengthOf, minus, plus, type Point } from './plane.ts'
import {
  type Box,
  boxesRound,
  changeSince,
  type Greys,
  grown,
  holds,
  type Shades,
  shadesOf,
  SQUARE,
} from './shades.ts'

/** One frame of a video. Colouring all of it would cost more than watching a still table does. */
export interface Frame extends Greys {
  part(box: Box): Picture
}

export interface Lying extends Seen {
  /** It has been read alike in several frames, and nothing has passed over it since. */
  readonly still: boolean
}

interface Track extends Corner {
  readonly frames: number
  /** Its name has changed between those frames. */
  readonly wavered: boolean
}

const FRAMES = 3

/** In shades of 255. A card that is held up trembles by less than `MOVING`, and is read all the same. */
const [CHANGED, MOVING] = [9, 45]

/** In pixels: how far a change can alter a reading, and how much more the networks must see round that. */
const [REACH, MARGIN] = [32, 48]

/** In pixels. What has changed this near to something moving is most often the rest of that hand. */
const HAND = 192
/** Beside a player who fidgets, it is read all the same: in time to be counted with the cards laid with it. */
const PATIENCE = FRAMES

const bestOf = ({ cards }: Corner): number => cards.indexOf(Math.max(...cards))

/** Follows the cards in a video. It reads only where the picture has changed and come to rest. */
export class Watcher {
  readonly #networks: Networks
  #last: Shades | undefined
  /** Each square as it was when it was last read. */
  #read = new Float32Array()
  #unread: boolean[] = []
  /** For how many frames each square has lain unread since something last moved over it. */
  #waited: number[] = []
  #tracks: Track[] = []
  #lying: Lying[] = []

  constructor(networks: Networks) {
    this.#networks = networks
  }

  get shades(): Shades | undefined {
    return this.#last
  }

  /** All that has changed is read, and every card is counted as still. */
  get isAtRest(): boolean {
    return !this.#unread.includes(true) && this.#tracks.every(({ frames }) => frames >= FRAMES)
  }

  async see(frame: Frame): Promise<Lying[]> {
    const shades = shadesOf(frame)
    const wasAtRest = this.isAtRest
    const moving = this.#compare(shades)
    if (wasAtRest && !this.#unread.includes(true)) return this.#lying

    const due = this.#dueIn(shades, moving)
    const changed = boxesRound(shades, (square) => !!due[square], 2 * REACH)

    const earlier = this.#tracks
    for (const box of changed) await this.#readAgain(frame, grown(box, REACH))
    shades.values.forEach((shade, square) => {
      if (!due[square]) return
      this.#unread[square] = false
      this.#read[square] = shade
    })
    // A change that is still unread may alter any reading within its reach.
    const unread = boxesRound(shades, (square) => !!this.#unread[square], 0).map((box) => grown(box, REACH))
    const isUndisturbed = ({ pose }: Track): boolean => !unread.some((box) => holds(box, pose.middle))
    for (const track of earlier.filter((each) => each.frames < FRAMES && this.#tracks.includes(each)))
      if (isUndisturbed(track)) await this.#lookAgain(frame, track)

    return (this.#lying = joinCorners(this.#tracks).map((seen) => {
      const own = this.#tracks.filter(({ pose }) => seen.corners.includes(pose))
      const still = own.some((track) => track.frames >= FRAMES && isUndisturbed(track))
      return { ...seen, still, sure: seen.sure && own.some(({ wavered }) => !wavered) }
    }))
  }

  /** Whether each square is to be read now. */
  #dueIn(shades: Shades, moving: readonly Box[]): boolean[] {
    const hands = moving.map((box) => grown(box, HAND))
    const isIn = (boxes: readonly Box[], square: number): boolean =>
      boxes.some((box) => holds(box, middleOf(shades, square)))
    this.#waited = this.#unread.map((unread, square) =>
      unread && !isIn(moving, square) ? (this.#waited[square] ?? 0) + 1 : 0,
    )
    return this.#unread.map(
      (unread, square) => unread && ((this.#waited[square] ?? 0) >= PATIENCE || !isIn(hands, square)),
    )
  }

  /** Notes what is to be read again, and says where something is moving. */
  #compare(shades: Shades): Box[] {
    const last = this.#last
    this.#last = shades
    if (last?.values.length !== shades.values.length) {
      this.#read = shades.values.slice()
      this.#unread = Array.from(shades.values, () => true)
      this.#tracks = []
      return []
    }
    changeSince(this.#read, shades.values).forEach(
      (change, square) => (this.#unread[square] ||= change > CHANGED),
    )
    const motion = changeSince(last.values, shades.values)
    return boxesRound(shades, (square) => (motion[square] ?? 0) > MOVING, 0).map((box) => grown(box, SQUARE))
  }

  async #readAgain(frame: Frame, box: Box): Promise<void> {
    const { picture, origin } = partOf(frame, grown(box, MARGIN))
    const found = (await readCorners(this.#networks, picture))
      .map((corner) => shifted(corner, origin))
      .filter(({ pose }) => holds(box, pose.middle))
    const isAt = (one: Corner, other: Corner): boolean =>
      lengthOf(minus(one.pose.middle, other.pose.middle)) < 0.5 * lengthOf(one.pose.down)
    const followed = found.map((corner): Track => {
      // Another name in a place that has changed is another card.
      const before = this.#tracks.find((track) => isAt(track, corner) && bestOf(track) === bestOf(corner))
      return { ...corner, frames: (before?.frames ?? 0) + 1, wavered: false }
    })
    const others = this.#tracks.filter(
      (track) => !holds(box, track.pose.middle) && !found.some((corner) => isAt(track, corner)),
    )
    this.#tracks = [...others, ...followed]
  }

  async #lookAgain(frame: Frame, track: Track): Promise<void> {
    const { middle, down } = track.pose
    const { picture, origin } = partOf(
      frame,
      grown({ left: middle.x, right: middle.x, top: middle.y, bottom: middle.y }, 3.5 * lengthOf(down)),
    )
    const look = await lookAt(this.#networks.namer, pyramidOf(picture), {
      middle: minus(middle, origin),
      down,
    })
    const mixed = (was: number, is: number): number => (was * track.frames + is) / (track.frames + 1)
    const next: Track = {
      pose: track.pose,
      isIndex: mixed(track.isIndex, look.isIndex),
      cards: asLogChances(track.cards.map((was, code) => mixed(was, known(look.cards[code])))),
      frames: track.frames + 1,
      wavered: track.wavered || bestOf(look) !== bestOf(track),
    }
    this.#tracks = this.#tracks.map((each) => (each === track ? next : each))
  }
}

function partOf(frame: Frame, { left, top, right, bottom }: Box): { picture: Picture; origin: Point } {
  const origin = { x: Math.max(Math.floor(left), 0), y: Math.max(Math.floor(top), 0) }
  const far = {
    right: Math.min(Math.ceil(right), frame.width),
    bottom: Math.min(Math.ceil(bottom), frame.height),
  }
  return { picture: frame.part({ left: origin.x, top: origin.y, ...far }), origin }
}

function shifted(corner: Corner, by: Point): Corner {
  return { ...corner, pose: { ...corner.pose, middle: plus(corner.pose.middle, by) } }
}

function middleOf({ columns }: Shades, square: number): Point {
  return { x: ((square % columns) + 0.5) * SQUARE, y: (Math.floor(square / columns) + 0.5) * SQUARE }
}
