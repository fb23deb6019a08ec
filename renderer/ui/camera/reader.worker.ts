import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { adviceOn } from '#vision/advice.ts'
import { hasMoved, landmarksIn } from '#vision/landmarks.ts'
import { loadNetworks } from '#vision/networks.ts'
import { placed } from '#vision/placed.ts'
import { lengthOf, type Pose } from '#vision/plane.ts'
import { SHRUNK } from '#vision/shades.ts'
import { type Frame, Watcher } from '#vision/watcher.ts'
import type { Answered, Asked, Crop } from './messages.ts'

/** A crop's size, and an index's length in it. It has the corner of one card, and nothing of the players. */
const CROP = { width: 72, height: 96, length: 20 }

const loading = loadNetworks(async (name) => {
  const response = await fetch(new URL(`../${name}`, location.href))
  return new Uint8Array(await response.arrayBuffer())
}).then((networks) => new Watcher(networks))

const canvasOf = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  known(new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true }))

function frameOf(video: VideoFrame): Frame {
  const { displayWidth: width, displayHeight: height } = video
  function drawn(from: [number, number, number, number], across: number, down: number): ImageData {
    const canvas = canvasOf(across, down)
    canvas.drawImage(video, ...from, 0, 0, across, down)
    return canvas.getImageData(0, 0, across, down)
  }
  return {
    width,
    height,
    small: () => drawn([0, 0, width, height], Math.floor(width / SHRUNK), Math.floor(height / SHRUNK)),
    part: ({ left, top, right, bottom }) =>
      drawn([left, top, right - left, bottom - top], right - left, bottom - top),
  }
}

async function cropOf(video: VideoFrame, { middle, down }: Pose): Promise<string> {
  const canvas = canvasOf(CROP.width, CROP.height)
  canvas.translate(CROP.length * 1.2, CROP.length * 1.7)
  canvas.rotate(Math.PI / 2 - Math.atan2(down.y, down.x))
  canvas.scale(CROP.length / lengthOf(down), CROP.length / lengthOf(down))
  canvas.drawImage(video, -middle.x, -middle.y)
  const jpeg = await canvas.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })
  return btoa(String.fromCharCode(...new Uint8Array(await jpeg.arrayBuffer())))
}

let cropped: readonly Card[] = []

async function answer({ frame: video, places, landmarks }: Asked): Promise<Answered> {
  const watcher = await loading
  const frame = frameOf(video)
  const lying = (await watcher.see(frame)).filter((each) => placed(each, frame, places).length > 0)

  const crops: Crop[] = []
  const resting = lying.filter(({ still }) => still)
  for (const { card, corners } of resting)
    if (!cropped.includes(card)) crops.push({ card, jpeg: await cropOf(video, known(corners[0])) })
  cropped = resting.map(({ card }) => card)

  const shades = known(watcher.shades)
  return {
    sightings: lying.flatMap((each) => placed(each, frame, places)),
    advice: adviceOn(shades, lying),
    crops,
    moved: hasMoved(shades, landmarks),
    landmarks: places.length > 0 && landmarks.length === 0 ? landmarksIn(shades, places) : undefined,
  }
}

onmessage = ({ data }: MessageEvent<Asked>) => {
  void answer(data)
    .then((answered) => postMessage(answered), reportError)
    .finally(() => data.frame.close())
}
