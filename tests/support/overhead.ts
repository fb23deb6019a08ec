// What a camera over a table sees, drawn from the decks in tests/fixtures/decks.
import fs from 'node:fs'
import { createJimp } from '@jimp/core'
import jpeg from '@jimp/js-jpeg'
import png from '@jimp/js-png'
import { RANKS, SUITS } from '#core/cards/card.ts'
import { SEATS } from '#core/round/seat.ts'
import { fixture } from './cli.ts'

export const Jimp = createJimp({ formats: [jpeg, png] })
export const openPicture = async (file) => (await Jimp.fromBuffer(fs.readFileSync(file))).bitmap
export const openDeck = (name = 'regular') => openPicture(fixture(`decks/${name}.jpg`))

export const [WIDTH, HEIGHT] = [1920, 1080]
const CARD = { width: 112, height: 160 }

/** The middle of each holder's cards, with the dealer at the bottom of the picture. */
const SPOTS = {
  board: { x: 960, y: 640, angle: 0 },
  dealer: { x: 960, y: 900, angle: 0 },
  floor: { x: 130, y: 950, angle: 1 },
  ...Object.fromEntries(
    SEATS.map((seat) => [
      seat,
      { x: 960 + 260 * (seat - 4), y: 170 + 22 * (seat - 4) ** 2, angle: 3.14 + 0.25 * (seat - 4) },
    ]),
  ),
}

export const PLACES = ['board', 'dealer', ...SEATS].map((holder) => {
  const [{ x, y }, across] = [SPOTS[holder], holder === 'board' ? 340 : 125]
  return {
    holder,
    left: (x - across) / WIDTH,
    right: (x + across) / WIDTH,
    top: (y - 120) / HEIGHT,
    bottom: (y + 120) / HEIGHT,
  }
})

/** The board lies side by side, and a pair overlaps. `index` is where the first of them goes. */
export function laidOut(text, holder, index = 0) {
  const { x, y, angle } = SPOTS[holder]
  return text.split(' ').map((card, nth) => {
    const at = index + nth
    const aside = holder === 'board' ? 125 * (at - 2) : 55 * at - 27
    const turn = holder === 'board' ? 0.02 * at : 0.2 * at
    return {
      card,
      x: x + aside * Math.cos(angle),
      y: y + aside * Math.sin(angle),
      angle: angle + turn,
      zoom: 0.9,
    }
  })
}

export const copyOf = (picture) => ({ ...picture, data: Buffer.from(picture.data) })

/** `colourAt` is asked for each pixel within `reach` of a point, and may leave it as it is. */
function paint(picture, { x, y }, reach, colourAt) {
  const { width, height, data } = picture
  for (let row = Math.max(Math.floor(y - reach), 0); row < Math.min(y + reach, height); row++) {
    for (let column = Math.max(Math.floor(x - reach), 0); column < Math.min(x + reach, width); column++) {
      const colour = colourAt(column - x, row - y)
      if (colour) data.set(colour, 4 * (row * width + column))
    }
  }
  return picture
}

/** Cloth with a rail, betting circles and chips. `shift` is how far the camera has been knocked. */
export function bareTable({ cloth = [22, 105, 62], shift = 0 } = {}) {
  const data = Buffer.alloc(4 * WIDTH * HEIGHT, Buffer.from([...cloth, 255]))
  const picture = { width: WIDTH, height: HEIGHT, data }
  for (let x = 120 + shift; x < WIDTH; x += 210) {
    for (const y of [30 + shift, 470 + shift, 1040 + shift]) {
      paint(picture, { x, y }, 40, (across, down) => {
        const [away, spoke] = [Math.hypot(across, down), Math.sin(6 * Math.atan2(down, across))]
        if (away < 26) return away > 18 && spoke > 0.4 ? [240, 240, 240] : [190, 35, 45]
        return Math.abs(away - 37) < 2 && [235, 205, 110]
      })
    }
  }
  return picture
}

/** Lays down cards, each of which may also be `back` or `joker`. */
export function lay(picture, deck, cards) {
  for (const { card, angle, zoom, ...middle } of cards) {
    const [column, row] = { back: [13, 0], joker: [13, 1] }[card] ?? [
      RANKS.indexOf(card[0]),
      SUITS.indexOf(card[1]),
    ]
    const [cos, sin] = [Math.cos(angle) / zoom, Math.sin(angle) / zoom]
    paint(picture, middle, 100 * zoom, (across, down) => {
      const [x, y] = [CARD.width / 2 + across * cos + down * sin, CARD.height / 2 - across * sin + down * cos]
      if (x < 0 || y < 0 || x >= CARD.width - 1 || y >= CARD.height - 1) return null
      const at = 4 * ((row * CARD.height + Math.floor(y)) * deck.width + column * CARD.width + Math.floor(x))
      const inRow = (from) => deck.data[from] * (1 - (x % 1)) + deck.data[from + 4] * (x % 1)
      const light = Math.min(x, y, CARD.width - 1 - x, CARD.height - 1 - y) < 1 ? 0.7 : 1
      return [0, 1, 2].map(
        (colour) =>
          light * (inRow(at + colour) * (1 - (y % 1)) + inRow(at + colour + 4 * deck.width) * (y % 1)),
      )
    })
  }
  return picture
}

/** A copy with the dealer's hand and forearm over a point. */
export function withHand(picture, { x, y }) {
  return paint(copyOf(picture), { x, y: y + 220 }, 330, (across, below) => {
    const down = below + 220
    const isFinger = down < 0 && down > -105 && Math.abs(across) < 66 && (across + 66) % 34 < 29
    const isArm = Math.hypot(across, down - 40) < 75 || (down > 40 && Math.abs(across) < 50)
    return (isFinger || isArm) && [215 - Math.abs(across) / 2, 160 - Math.abs(across) / 2, 125]
  })
}

/** The frames in which a hand comes in over `before`, and sweeps away again from `after`. */
export function handPasses(before, after, { x, y }) {
  const hand = (picture, across, down) => withHand(picture, { x: x + across, y: y + down })
  return [hand(before, 0, 150), hand(after, -40, 0), hand(after, 120, 90), after]
}

/** A picture as the `Watcher` takes it. */
export function asFrame({ width, height, data }) {
  function part({ left, top, right, bottom }) {
    const rowOf = (_, y) => data.subarray(4 * ((top + y) * width + left), 4 * ((top + y) * width + right))
    return {
      width: right - left,
      height: bottom - top,
      data: Buffer.concat(Array.from({ length: bottom - top }, rowOf)),
    }
  }
  return { width, height, bytes: data.subarray(1), step: 4, stride: 4 * width, range: [0, 255], part }
}
