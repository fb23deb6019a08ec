import type { SSEStreamingApi } from 'hono/streaming'
import type { ServiceEvent } from '#service/protocol.ts'
import type { Device, Service } from '#service/service.ts'

const MAX_WAITING = 64

/** Sends the service's events until the listener goes, or is revoked. One that falls behind gets the latest of each type. */
export async function streamEvents(
  service: Service,
  stream: SSEStreamingApi,
  device?: Device,
): Promise<void> {
  let waiting: ServiceEvent[] = []
  let wake: (() => void) | undefined
  const stop = service.listen((event) => {
    if (waiting.push(event) > MAX_WAITING) waiting = latestOfEachType(waiting)
    wake?.()
  }, device)
  stream.onAbort(() => wake?.())
  await stream.write(': open\n\n')
  while (!stream.aborted) {
    const event = waiting.shift()
    if (event) await stream.writeSSE({ data: JSON.stringify(event) })
    else await new Promise<void>((resolve) => (wake = resolve))
    if (event?.type === 'unpaired') break
  }
  stop()
}

function latestOfEachType(events: ServiceEvent[]): ServiceEvent[] {
  return events.filter((event) => event === events.findLast(({ type }) => type === event.type))
}
