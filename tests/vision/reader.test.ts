import { expect, test } from 'vitest'
import { Random } from '#core/base/random.ts'
import { DECK } from '#core/cards/card.ts'
import { adviceOn } from '#vision/advice.ts'
import { joinCorners } from '#vision/cards.ts'
import { readCorners } from '#vision/corners.ts'
import { hasMoved, landmarksIn } from '#vision/landmarks.ts'
import { shadesOf } from '#vision/shades.ts'
import { Watcher } from '#vision/watcher.ts'
import { asFrame, bareTable, copyOf, laidOut, lay, openDeck, PLACES, withHand } from '../support/overhead.ts'
import { networks } from '../support/reader.ts'

const deck = await openDeck()
const read = async (picture) => joinCorners(await readCorners(networks, picture))
const sureOf = (seen) => seen.flatMap(({ card, sure }) => (sure ? card : [])).sort()
const shades = (picture) => shadesOf(asFrame(picture))
const lit = (picture, light) => ({
  ...picture,
  data: Buffer.from(Uint8ClampedArray.from(picture.data, light).buffer),
})

/** The whole deck, in overlapping pairs at any angle. */
function spread(zoom) {
  const random = new Random(14)
  const angles = DECK.map(() => random.below(628) / 100)
  return random.shuffled(DECK).map((card, at) => {
    const [pair, aside] = [at >> 1, (at % 2) * 58 * zoom]
    const [x, y] = [140 + (pair % 7) * 270, 140 + Math.floor(pair / 7) * 265]
    return {
      card,
      zoom,
      angle: angles[pair],
      x: x + aside * Math.cos(angles[pair]),
      y: y + aside * Math.sin(angles[pair]),
    }
  })
}

test.each([
  ['regular', [22, 105, 62], 0.9],
  ['jumbo', [120, 25, 40], 0.6],
  ['four-colour', [25, 60, 140], 0.9],
])('of a %s deck, 95% are read as sure, and none that is not there', async (name, cloth, zoom) => {
  const cards = spread(zoom)
  const sure = (await read(lay(bareTable({ cloth }), await openDeck(name), cards))).filter(
    (each) => each.sure,
  )
  const isThere = ({ card, at }) =>
    cards.some((each) => each.card === card && Math.hypot(each.x - at.x, each.y - at.y) < 90)
  expect(sure.filter((each) => !isThere(each))).toEqual([])
  expect(new Set(sureOf(sure)).size).toBeGreaterThanOrEqual(0.95 * DECK.length)
})

test('backs, jokers, chips and hands are not cards', async () => {
  const table = lay(bareTable(), deck, [
    ...laidOut('back joker back joker back', 'board'),
    ...laidOut('back back', 2),
  ])
  expect(await read(withHand(table, { x: 400, y: 700 }))).toEqual([])
})

test.each(['regular', 'four-colour'])(
  'in a %s deck, a card at two neighbouring seats is seen twice, and any other once',
  async (name) => {
    const hands = ['Kh 7c', 'Kh 2s', '5d', '5d', '9s Jc', 'Jc 4d'].flatMap((hand, at) =>
      laidOut(hand, at + 1),
    )
    const seen = await read(lay(bareTable(), await openDeck(name), hands))
    expect(sureOf(seen)).toEqual(hands.map(({ card }) => card).sort())
  },
)

function watching() {
  const looks = { count: 0 }
  const counted =
    (network) =>
    (...input) => (looks.count++, network(...input))
  const watcher = new Watcher({ finder: counted(networks.finder), namer: counted(networks.namer) })
  const stillIn = async (picture) =>
    sureOf((await watcher.see(asFrame(picture))).filter(({ still }) => still))
  return { watcher, looks, stillIn }
}

test('a card is still only after three frames, and a table at rest is not read again', async () => {
  const { watcher, looks, stillIn } = watching()
  const table = lay(bareTable(), deck, laidOut('Kh 8h 3h', 'board'))
  expect([await stillIn(table), await stillIn(table), await stillIn(table)]).toEqual([
    [],
    [],
    ['3h', '8h', 'Kh'],
  ])

  looks.count = 0
  expect(await stillIn(lit(table, (shade) => shade * 0.9))).toEqual(['3h', '8h', 'Kh'])
  expect([looks.count, watcher.isAtRest]).toEqual([0, true])

  const swapped = lay(copyOf(table), deck, laidOut('8d', 'board', 1))
  expect(await stillIn(swapped)).not.toContain('8h')
  expect(watcher.isAtRest).toBe(false)
  for (let frame = 0; frame < 3; frame++) await stillIn(swapped)
  expect(await stillIn(swapped)).toEqual(['3h', '8d', 'Kh'])
})

test('a passing hand is not read, but a card beside one that never keeps still is', async () => {
  const { looks, stillIn } = watching()
  const cards = laidOut('Kh', 'board')
  const beside = (table, frame) => withHand(table, { x: cards[0].x + 200 + 60 * (frame % 2), y: cards[0].y })
  // A hand is about as light as a green cloth, and hardly seems to move on one.
  const bare = bareTable({ cloth: [120, 25, 40] })
  await stillIn(bare)

  looks.count = 0
  for (let frame = 0; frame < 3; frame++) await stillIn(beside(bare, frame))
  expect(looks.count).toBe(0)

  const table = lay(copyOf(bare), deck, cards)
  for (let frame = 3; frame < 9; frame++) await stillIn(beside(table, frame))
  expect(await stillIn(beside(table, 9))).toEqual(['Kh'])
})

test('no card counts as still before another, laid with it beside a moving hand, has been seen', async () => {
  const { watcher } = watching()
  const [near, far] = [laidOut('Kh', 'board'), laidOut('2c', 7)]
  const bare = bareTable({ cloth: [120, 25, 40] })
  const table = lay(copyOf(bare), deck, [...near, ...far])
  await watcher.see(asFrame(bare))
  let seen = []
  for (let frame = 0; frame < 9 && !seen.some(({ still }) => still); frame++)
    seen = await watcher.see(
      asFrame(withHand(table, { x: near[0].x + 200 + 60 * (frame % 2), y: near[0].y })),
    )
  expect(seen.map(({ card, still }) => [card, still]).sort()).toEqual([
    ['2c', true],
    ['Kh', false],
  ])
})

test('a knock to the camera is noticed, and cards, a hand or dimmer light are not taken for one', () => {
  const landmarks = landmarksIn(shades(bareTable()), PLACES)
  const busy = withHand(lay(bareTable(), deck, laidOut('Kh 8h 3h 9s 2d', 'board')), { x: 700, y: 400 })
  const pictures = [bareTable({ shift: 40 }), busy, lit(busy, (shade) => shade * 0.6)]
  expect(pictures.map((picture) => hasMoved(shades(picture), landmarks))).toEqual([true, false, false])
})

test.each([
  [[], 0.9, (shade) => shade],
  [['closer'], 0.6, (shade) => shade],
  [['light'], 0.9, (shade) => shade * 0.3],
  [['glare'], 0.9, (shade) => shade + 235],
])('the advice is %j', async (advice, zoom, light) => {
  const cards = laidOut('Kh 8h 3h 9s 2d', 'board').map((each) => ({ ...each, zoom }))
  const picture = lit(lay(bareTable(), deck, cards), light)
  expect(adviceOn(shades(picture), await read(picture))).toEqual(advice)
})
