import type { CameraSetup } from '#core/device/camera.ts'
import type { Answered, Asked } from './messages.ts'
import { Pace } from './pace.ts'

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
  const pace = new Pace()
  let reading = false
  let last = { timestamp: NaN, at: performance.now() }
  let timer = 0

  /** The next look is set first, so that one that throws is not the last. */
  function lookSoon(): void {
    clearTimeout(timer)
    timer = window.setTimeout(() => (lookSoon(), look(performance.now())), pace.waitAt(performance.now()))
  }

  function look(now: number): void {
    if (!stream.active) return troubled('unplugged')
    if (reading) return
    const frame = video.readyState >= video.HAVE_CURRENT_DATA ? new VideoFrame(video) : null
    const isNew = frame !== null && frame.timestamp !== last.timestamp
    if (isNew) last = { timestamp: frame.timestamp, at: now }
    troubled(now - last.at > FROZEN_MS ? 'frozen' : null)
    const wanted = isNew && setup()
    if (!wanted) return frame?.close()
    reading = true
    pace.asked(now)
    worker.postMessage({ frame, ...wanted } satisfies Asked, [frame])
  }

  function stop(): void {
    clearTimeout(timer)
    worker.terminate()
    release(stream)
  }
  worker.onmessage = ({ data }: MessageEvent<Answered>) => {
    reading = false
    if (!data.isAtRest) pace.stirred(performance.now())
    lookSoon()
    heard(data)
  }
  worker.onerror = () => (stop(), troubled('failed'))
  video.play().catch(() => undefined)
  lookSoon()
  return { stream, stop }
}
