import { known } from '#core/base/invariant.ts'
import type { Card } from '#core/cards/card.ts'
import { adviceOn } from '#vision/advice.ts'
import { hasMoved, landmarksIn } from '#vision/landmarks.ts'
import { loadNetworks } from '#vision/networks.ts'
import { placed } from '#vision/placed.ts'
import { lengthOf, type Pose } from '#vision/plane.ts'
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

let buffer = new Uint8Array()
let coloured: { video: VideoFrame; canvas: OffscreenCanvasRenderingContext2D } | undefined

/** Drawing any part of a frame colours all of it, so that is done once. */
function inColour(video: VideoFrame): OffscreenCanvasRenderingContext2D {
  if (coloured?.video === video) return coloured.canvas
  const { width, height } = known(video.visibleRect)
  const last = coloured?.canvas
  const canvas =
    last?.canvas.width === width && last.canvas.height === height ? last : canvasOf(width, height)
  canvas.drawImage(video, 0, 0, width, height)
  coloured = { video, canvas }
  return canvas
}

async function frameOf(video: VideoFrame): Promise<Frame> {
  if (buffer.length !== video.allocationSize()) buffer = new Uint8Array(video.allocationSize())
  const planes = await video.copyTo(buffer)
  const { offset, stride } = known(planes[0])
  const { width, height } = known(video.visibleRect)
  // With one plane, its four bytes a pixel have green second.
  const isYuv = planes.length > 1
  return {
    ...{ width, height, stride },
    bytes: buffer.subarray(offset + (isYuv ? 0 : 1)),
    step: isYuv ? 1 : 4,
    range: isYuv && !video.colorSpace.fullRange ? [16, 235] : [0, 255],
    part: ({ left, top, right, bottom }) =>
      inColour(video).getImageData(left, top, right - left, bottom - top),
  }
}

async function cropOf(video: VideoFrame, { middle, down }: Pose): Promise<string> {
  const canvas = canvasOf(CROP.width, CROP.height)
  canvas.translate(CROP.length * 1.2, CROP.length * 1.7)
  canvas.rotate(Math.PI / 2 - Math.atan2(down.y, down.x))
  canvas.scale(CROP.length / lengthOf(down), CROP.length / lengthOf(down))
  canvas.drawImage(inColour(video).canvas, -middle.x, -middle.y)
  const jpeg = await canvas.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })
  return btoa(String.fromCharCode(...new Uint8Array(await jpeg.arrayBuffer())))
}

let cropped: readonly Card[] = []

async function answer({ frame: video, places, landmarks }: Asked): Promise<Answered> {
  const watcher = await loading
  const frame = await frameOf(video)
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
    isAtRest: watcher.isAtRest,
    landmarks: places.length > 0 && landmarks.length === 0 ? landmarksIn(shades, places) : undefined,
  }
}

onmessage = ({ data }: MessageEvent<Asked>) => {
  void answer(data)
    .then((answered) => postMessage(answered), reportError)
    .finally(() => data.frame.close())
}
