import path from 'node:path'
import { DECK } from '#core/cards/card.ts'
import { casesIn } from '../support/cli.ts'
import { bareTable, openPicture, PLACES } from '../support/overhead.ts'
import { test as base, expect } from './support/fixtures.ts'
import { allBet, bet, board, chooseWay, circles, decide, repeatBets } from './support/holdem-bonus.ts'
import { act, sit } from './support/indian-poker.ts'
import { keys, play } from './support/keys.ts'
import { byKeys, dealOn, startSitting } from './support/practice.ts'
import { button, part, prompt, seat } from './support/screen.ts'
import {
  deal,
  enter,
  escape,
  nextRound,
  openDealers,
  switchGame,
  takeRemedy,
  toggleReplay,
  undo,
} from './support/table.ts'
import { nameHand, pay, togglePayFirst } from './support/trainee.ts'
import { markPlaces, openWebcam, switchCameraOn } from './support/webcam.ts'

const test = base.extend({
  /** A browser of its own, because the camera is one of its flags, and a whole one, because the headless shell has no camera. */
  underCamera: async ({ playwright, launchOptions, server, folder }, use) => {
    const [browsers, errors] = [[], []]
    await use(async ({ permissions = ['camera'], ...film } = {}) => {
      const webcam = await openWebcam(path.join(folder, 'table.y4m'), film)
      const browser = await playwright.chromium.launch({
        ...launchOptions,
        channel: 'chromium',
        executablePath: process.env.TABLESIDE_BROWSER,
        args: webcam.flags,
      })
      browsers.push(browser)
      const page = await browser.newPage({ permissions })
      page.on('pageerror', (error) => errors.push(error.message))
      await page.goto(server.address)
      await prompt(page).waitFor()
      return { page, webcam }
    })
    for (const browser of browsers) await browser.close()
    expect(errors).toEqual([])
  },
})

test.describe.configure({ mode: 'parallel' })

const cardsIn = (place) =>
  place
    .locator('[data-mark=camera] [data-card]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.card).sort())
const expectRead = (place, text) => expect.poll(() => cardsIn(place)).toEqual(text.split(' ').sort())
const alert = (page) => page.getByRole('alert')

/** Two rounds keyed at the showdown. The second is dealt while the first one's cards still lie there. */
async function dealTwoRounds(page, webcam, sql) {
  await chooseWay(page, 'seat-by-seat')
  await switchCameraOn(page)
  await expect(part(page, 'camera-on')).toBeVisible()
  const rounds = [
    [[bet(1, 25), bet(2, 10)], 'Kh 8h 3h', '9s', '2d', 'Ks Qd', 'Jh 4h', '7c 6d'],
    [repeatBets(), 'As Td 5c', '5s', 'Qc', 'Kc 7d', 'Ad 4s', '6h 3d'],
  ]
  for (const [number, [bets, flop, turn, river, dealer, ...hands]] of rounds.entries()) {
    await play(page, bets, deal())
    await expect(prompt(page)).toContainText('Flop')
    await webcam.sweep()
    const turned = []
    for (const [keyed, cards, ...place] of [
      [[], flop, 'board'],
      [[], turn, 'board', 3],
      [[], river, 'board', 4],
      [[], dealer, 'dealer'],
      [circles('both'), hands[0], 1],
      [circles('flop'), hands[1], 2],
    ]) {
      await play(page, keyed)
      await webcam.turn(cards, ...place)
      turned.push(cards)
      await expectRead(page, turned.join(' '))
    }
    await play(page, nextRound())
    await expect(part(page, 'game')).toContainText(`Round ${number + 2}`)
  }
  expect(sql('SELECT round_id, seat, net FROM seats ORDER BY 1, 2')).toEqual([
    [1, 1, 12_500],
    [1, 2, -3000],
    [2, 1, 10_000],
    [2, 2, -3000],
  ])
  await play(page, toggleReplay())
  await expect(part(page, 'crops').getByRole('img')).toHaveCount(11)
  await expectRead(seat(page, 1).first(), 'Ad 4s')
}

test(
  'whole rounds are dealt in a browser with no card keyed',
  { tag: '@long' },
  async ({ underCamera, sql }) => {
    const { page, webcam } = await underCamera()
    await dealTwoRounds(page, webcam, sql)
  },
)

test(
  'and in the desktop app, which grants video and nothing else',
  { tag: '@long' },
  async ({ launchDesktop, folder, sql }) => {
    const webcam = await openWebcam(path.join(folder, 'table.y4m'))
    const { page } = await launchDesktop(webcam.flags)
    await dealTwoRounds(page, webcam, sql)
    const withSound = () =>
      navigator.mediaDevices.getUserMedia({ video: true, audio: true }).catch(({ name }) => name)
    expect(await page.evaluate(withSound)).toBe('NotAllowedError')
  },
)

test('nothing of the reader loads while the camera is off', async ({ table: page }) => {
  await play(page, bet(1, 10), deal(), keys('z'))
  await button(page, 'Switch the camera on').waitFor()
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  expect([loaded.filter((name) => /onnx|wasm|worker/.test(name)), page.workers()]).toEqual([[], []])
})

test(
  'with marked places: any order, a second pair of eyes, an undo, and a knock',
  { tag: '@long' },
  async ({ underCamera }) => {
    const { page, webcam } = await underCamera()
    await switchCameraOn(page, PLACES.slice(0, 4))
    await play(page, bet(1, 25), bet(2, 10), deal(), allBet(), board('Kh 8h 3d'))
    await webcam.turn('Ac Ad', 'floor')
    await webcam.turn('7c 6d', 2)
    await expectRead(seat(page, 2), '7c 6d')
    await play(page, undo())
    await webcam.turn('Kh 8h 3h', 'board')
    await expect(alert(page)).toContainText('3♦ was keyed for the board, but the camera sees 3♥')
    await play(page, takeRemedy())
    await webcam.turn('9s', 'board', 3)
    await webcam.turn('Jh 4h', 1)
    await expectRead(page, 'Jh 4h')
    await play(page, decide('bet check'))
    await expectRead(page, 'Jh 4h 9s')

    await page.reload()
    await webcam.film(bareTable({ shift: 40 }))
    await expect(alert(page)).toContainText('The camera has been moved')
    await play(page, keys('z'))
    await markPlaces(page, PLACES.slice(0, 1))
    await expect(alert(page)).toHaveCount(0)
  },
)

test(
  'a key that was on its way to a card does not answer the next prompt',
  { tag: '@long' },
  async ({ underCamera }) => {
    const { page, webcam } = await underCamera()
    await chooseWay(page, 'seat-by-seat')
    await switchCameraOn(page)
    await play(page, bet(1, 25), deal(), board('Kh 8h 3h 9s 2d'))
    // In the page, so that the key follows the camera's entry at once on any machine.
    const pressed = page.evaluate(async () => {
      while (!document.querySelector('[data-card=Tc]')) await new Promise(requestAnimationFrame)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 't', code: 'KeyT', bubbles: true }))
    })
    await webcam.turn('Tc Qd', 'dealer')
    await pressed
    await expect(alert(page)).toContainText('The camera had just entered')
    await expect(seat(page, 1).locator('[data-holds=unkeyed]')).toHaveCount(3)
  },
)

test('in pay first, the next seat’s cards wait for the call', { tag: '@long' }, async ({ underCamera }) => {
  const { page, webcam } = await underCamera()
  await play(page, openDealers())
  await page.getByRole('dialog').getByRole('textbox').fill('Mika')
  await play(page, enter())
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await chooseWay(page, 'seat-by-seat')
  await switchCameraOn(page)
  await play(page, togglePayFirst(), bet(1, 25), bet(2, 10), deal())
  await webcam.turn('Kh 8h 3h 9s 2d', 'board')
  await expect(prompt(page)).toContainText('Dealer')
  await webcam.turn('Ks Qd', 'dealer')
  await expect(prompt(page)).toContainText('Seat 1')
  await play(page, circles('both'))
  await webcam.turn('Jh 4h', 1)
  await expectRead(seat(page, 1), 'Jh 4h')
  await webcam.turn('7c 6d', 2)
  await page.waitForTimeout(600)
  await play(page, nameHand('flush'), pay(125))
  await expect(prompt(page)).toContainText('pay 125')
  await play(page, circles('flop'))
  await expectRead(seat(page, 2), '7c 6d')
})

test(
  'in Indian Poker, nothing is read or shown before the showdown',
  { tag: '@long' },
  async ({ underCamera }) => {
    const { page, webcam } = await underCamera()
    await play(page, switchGame(), sit(1, 2))
    await switchCameraOn(page, PLACES.slice(2, 4))
    await play(page, deal())
    await webcam.turn('6c', 1)
    await webcam.turn('Ah', 2)
    await play(page, keys('z'))
    await expect(page.getByRole('dialog')).toContainText('Nothing is read or shown')
    await expect(page.locator('video, [data-card]')).toHaveCount(0)
    await play(page, escape(), act('check check'))
    await expect(prompt(page)).toContainText('Seat 2 wins')
    await expectRead(page, '6c Ah')
  },
)

test('at the practice table, it reads the real cards', { tag: '@long' }, async ({ underCamera, sql }) => {
  const { page, webcam } = await underCamera()
  await switchCameraOn(page)
  await startSitting(page, { Players: '4', rounds: 1, way: 'With real cards' })
  await dealOn(page, sql, byKeys, (procedure) => (procedure.due().type === 'cards' ? 'stop' : undefined))
  await expect(async () => {
    await webcam.turn('Kh 8h 3h', 'board')
    // Cards that lay there before it first looked are only offered.
    await play(page, enter())
    await expect(part(page, 'board').locator('[data-card]')).toHaveCount(3, { timeout: 4000 })
  }).toPass()
})

test('the deck check says which cards it reads', { tag: '@long' }, async ({ underCamera }) => {
  const { page, webcam } = await underCamera()
  await switchCameraOn(page)
  await play(page, keys('z'))
  await button(page, 'Deck check').click()
  const spread = DECK.map((card, at) => ({
    card,
    angle: 0,
    zoom: 0.9,
    x: 200 + 58 * (at % 26),
    y: at < 26 ? 250 : 750,
  }))
  await webcam.put(spread.slice(0, 26))
  await expect(part(page, 'deck-check')).toContainText('26 of 52')
  await expect(page.locator('.unread')).toHaveCount(26)
  await webcam.put(spread.slice(26))
  await expect(part(page, 'deck-check')).toContainText('The deck is whole')
})

for (const [words, options, inPage] of [
  ['not allowed to use the camera', { permissions: [] }],
  ['picture has stopped', { frameMs: 60_000 }],
  [
    'Another program',
    {},
    () =>
      (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotReadableError'))),
  ],
  [
    'unplugged',
    {},
    () => {
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
      const pull = (stream) => (stream.getTracks()[0].stop(), stream)
      navigator.mediaDevices.getUserMedia = (wanted) => ask(wanted).then(pull)
    },
  ],
]) {
  test(`the console says “${words}”, and keys go on working`, async ({ underCamera }) => {
    const { page } = await underCamera(options)
    if (inPage) await page.evaluate(`void (${inPage})()`)
    await play(page, keys('z'))
    await button(page, 'Switch the camera on').click()
    await button(page, 'Close').click()
    await expect(alert(page)).toContainText(words)
    await play(page, bet(1, 10), deal(), allBet(), board('Kh 8h 3h'))
    await expect(page.locator('[data-card]')).toHaveCount(3)
  })
}

// Real photographs, which may be measured on but are not ours to keep.
const PHOTOS = process.env.TABLESIDE_PHOTOS
const ROUND_THE_TABLE = [
  { holder: 'board', left: 0.2, top: 0.68, right: 0.8, bottom: 0.99 },
  { holder: 1, left: 0.6, top: 0.3, right: 0.9, bottom: 0.67 },
  { holder: 2, left: 0.52, top: 0.01, right: 0.8, bottom: 0.29 },
  { holder: 3, left: 0.22, top: 0.01, right: 0.51, bottom: 0.29 },
  { holder: 4, left: 0.1, top: 0.3, right: 0.4, bottom: 0.67 },
]

for (const label of PHOTOS ? casesIn(path.join(PHOTOS, 'labels.jsonl')).filter(({ hands }) => hands) : []) {
  test(`each card in ${label.file} goes to its own place`, { tag: '@long' }, async ({ underCamera, sql }) => {
    const { page } = await underCamera({ first: await openPicture(path.join(PHOTOS, label.file)) })
    const seats = [1, 2, 3, 4]
    await play(
      page,
      seats.map((each) => bet(each, 10)),
      deal(),
      allBet(),
    )
    await switchCameraOn(page, ROUND_THE_TABLE)
    for (const street of ['Turn', 'River']) {
      await expect(page.locator('li[aria-current]')).toHaveText(street)
      await play(page, allBet())
    }
    await expectRead(page, [label.board, ...label.hands].join(' '))
    const hands = await Promise.all(seats.map((each) => cardsIn(seat(page, each))))
    expect(hands.filter(({ length }) => length > 0)).toEqual(
      label.hands.map((hand) => hand.split(' ').sort()),
    )
    const entries = sql('SELECT step FROM entries ORDER BY sequence').join()
    expect(entries.match(/(?<=board\W+\d\W+)\w\w/g).join(' ')).toBe(label.board)
  })
}
