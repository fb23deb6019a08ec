import fs from 'node:fs'
import { expect, test } from 'vitest'
import { jsonLines, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'
import { asFrame, bareTable, Jimp, laidOut, lay, openDeck } from '../support/overhead.ts'

const table = lay(bareTable(), await openDeck(), laidOut('Kh 8c Ts', 'board'))
const flop = asFrame(table).part({ left: 600, top: 500, right: 1100, bottom: 780 })
const encoded = (type, { data, ...size } = flop) =>
  new Jimp({ ...size, data: Buffer.from(data) }).getBuffer(type)

function saved(name, bytes) {
  const file = scratch(name)
  fs.writeFileSync(file, bytes)
  return file
}

test('names the cards of a JPEG and of a PNG, from the left, with where they lie', async () => {
  const files = [
    saved('flop.jpg', await encoded('image/jpeg')),
    saved('フロップ.png', await encoded('image/png')),
  ]
  const { status, stdout } = tableside(['read', '--json', ...files])
  const cards = ['Kh', '8c', 'Ts'].map((card, at) => ({
    ...{ card, sure: true },
    ...{ x: expect.closeTo(0.22 + 0.25 * at, 1), y: expect.closeTo(0.5, 1) },
  }))
  expect([status, jsonLines(stdout)]).toEqual([0, files.map((file) => ({ file, cards }))])
  expect(tableside(['read', files[0]]).stdout).toBe(`${files[0]}: K♥ 8♣ 10♠\n`)
})

test('says which file is no picture, and reads the rest', async () => {
  const jpeg = await encoded('image/jpeg')
  const speck = await encoded('image/png', { width: 1, height: 1, data: [0, 0, 0, 255] })
  const files = [
    saved('notes.jpg', 'Kh 8c'),
    saved('cut.jpg', jpeg.subarray(0, 900)),
    scratch('gone.jpg'),
    saved('speck.png', speck),
    saved('flop.jpg', jpeg),
  ]
  const { status, stdout } = tableside(['read', '--json', ...files])
  expect(status).toBe(2)
  expect(jsonLines(stdout).map(({ error, cards }) => error?.message ?? cards.length)).toEqual([
    ...files.slice(0, 3).map((file) => expect.stringContaining(file)),
    ...[0, 3],
  ])
})
