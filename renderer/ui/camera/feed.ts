import type { CameraSetup } from '#core/device/camera.ts'
import type { Answered, Asked } from './messages.ts'

export type Trouble = 'denied' | 'busy' | 'missing' | 'unplugged' | 'frozen' | 'failed'

export interface Listener {
  /** Null while nothing may be read. */
  readonly setup: () => Pick<CameraSetup, 'places' | 'landmarks'> | null
  readonly heard: (answer: Answered) => void
  readonly troubled: (trouble: Trouble | null) => void
}

export interface Feed {
  readonly stream: MediaStream
  readonly stop: () => void
}

/** Three of these confirm a card well within a second, and cost a still table little. */
const FRAME_MS = 125
const FROZEN_MS = 3000

const TROUBLES: Readonly<Record<string, Trouble>> = {
  NotAllowedError: 'denied',
  NotReadableError: 'busy',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
}

export function troubleOf(error: unknown): Trouble {
  return (error instanceof Error && TROUBLES[error.name]) || 'failed'
}

export async function listCameras(): Promise<MediaDeviceInfo[]> {
  return (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput')
}

function ask(deviceId?: string): Promise<MediaStream> {
  const picture = {
    width: { ideal: 1920 },
    height: { ideal: 1080 },
    frameRate: { ideal: 10 },
    resizeMode: 'none',
  }
  return navigator.mediaDevices.getUserMedia({
    video: { ...picture, deviceId: deviceId && { exact: deviceId } },
  })
}

function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop()
}

/** Cameras have no names until one has been allowed. Another is never used in place of the one that was chosen. */
async function open(name: string | null): Promise<MediaStream> {
  const first = await ask((await listCameras()).find(({ label }) => label === name)?.deviceId)
  if (name === null || first.getVideoTracks()[0]?.label === name) return first
  release(first)
  const chosen = (await listCameras()).find(({ label }) => label === name)
  return chosen ? ask(chosen.deviceId) : Promise.reject(new DOMException(name, 'NotFoundError'))
}

/** Hands the camera's frames to the reader's worker, one at a time. */
export async function openFeed(name: string | null, { setup, heard, troubled }: Listener): Promise<Feed> {
  const stream = await open(name)
  const video = Object.assign(document.createElement('video'), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  })
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' })
  let reading = false
  let askedAt = 0
  let last = { timestamp: NaN, at: performance.now() }

  function tick(): void {
    if (!stream.active) return troubled('unplugged')
    const frame = video.readyState >= video.HAVE_CURRENT_DATA ? new VideoFrame(video) : null
    const isNew = frame !== null && frame.timestamp !== last.timestamp
    if (isNew) last = { timestamp: frame.timestamp, at: performance.now() }
    troubled(performance.now() - last.at > FROZEN_MS ? 'frozen' : null)
    const wanted = isNew && !reading && setup()
    if (!wanted) return frame?.close()
    reading = true
    askedAt = performance.now()
    worker.postMessage({ frame, ...wanted } satisfies Asked, [frame])
  }

  const timer = setInterval(tick, FRAME_MS)
  function stop(): void {
    clearInterval(timer)
    worker.terminate()
    release(stream)
  }
  worker.onmessage = ({ data }: MessageEvent<Answered>) => {
    reading = false
    heard(data)
    // A reading that took a tick's time does not wait for another.
    if (performance.now() - askedAt > FRAME_MS) tick()
  }
  worker.onerror = () => (stop(), troubled('failed'))
  video.play().catch(() => undefined)
  return { stream, stop }
}
