// Chromium's fake camera plays a video file. This one has a single frame, which is written over as the film
// goes on, so that the film keeps in step with a test's keys on a machine of any speed.
import fs from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { bareTable, copyOf, handPasses, laidOut, lay, openDeck } from '../../support/overhead.ts'
import { keys, play } from './keys.ts'
import { button, part } from './screen.ts'

const FRAME_MS = 100

function asYuv({ width, height, data }) {
  const area = width * height
  const planes = Buffer.alloc(1.5 * area)
  for (let pixel = 0; pixel < area; pixel++) {
    const [red, green, blue] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]]
    planes[pixel] = 16.5 + 0.257 * red + 0.504 * green + 0.098 * blue
    if (pixel % 2 || Math.floor(pixel / width) % 2) continue
    const at = area + (Math.floor(pixel / width) * width) / 4 + (pixel % width) / 2
    planes[at] = 128.5 - 0.148 * red - 0.291 * green + 0.439 * blue
    planes[at + area / 4] = 128.5 + 0.439 * red - 0.368 * green - 0.071 * blue
  }
  return planes
}

export async function openWebcam(file, { first = bareTable(), frameMs = FRAME_MS } = {}) {
  const header = `YUV4MPEG2 W${first.width} H${first.height} F1000:${frameMs} Ip A1:1 C420jpeg\nFRAME\n`
  fs.writeFileSync(file, Buffer.concat([Buffer.from(header), asYuv(first)]))
  const deck = await openDeck()
  let picture = first

  /** Returns as the last frame comes up. */
  async function film(...pictures) {
    const descriptor = fs.openSync(file, 'r+')
    for (const [at, planes] of pictures.map(asYuv).entries()) {
      if (at > 0) await setTimeout(FRAME_MS)
      fs.writeSync(descriptor, planes, 0, planes.length, header.length)
    }
    fs.closeSync(descriptor)
    picture = pictures.at(-1)
  }
  const put = (cards) => film(...handPasses(picture, lay(copyOf(picture), deck, cards), cards[0]))

  return {
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`],
    film,
    put,
    turn: (...cards) => put(laidOut(...cards)),
    sweep: () => film(...handPasses(picture, first, { x: 960, y: 600 })),
  }
}

/** Switches it on, drags a box round each place, and goes back to the table. */
export async function switchCameraOn(page, places = []) {
  await play(page, keys('z'))
  await button(page, 'Switch the camera on').click()
  await page.waitForFunction(() => document.querySelector('video')?.videoWidth)
  await markPlaces(page, places)
}

export async function markPlaces(page, places) {
  for (const { holder, left, top, right, bottom } of places) {
    const marker = page.getByRole('dialog').getByRole('button', { name: new RegExp(`${holder}$`, 'i') })
    if ((await marker.getAttribute('aria-pressed')) === 'false') await marker.click()
    const { x, y, width, height } = await part(page, 'view').boundingBox()
    await page.mouse.move(x + left * width, y + top * height)
    await page.mouse.down()
    await page.mouse.move(x + right * width, y + bottom * height)
    await page.mouse.up()
    await marker.getByText('✓').waitFor()
  }
  await button(page, 'Close').click()
}
