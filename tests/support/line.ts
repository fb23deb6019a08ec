import { once } from 'node:events'
import http from 'node:http'

/**
 * A line to a server on loopback, which a test can spoil. While `fault(call)` names one, a call loses its
 * 'request' or its 'reply', or its reply never comes: 'hang'. The event stream is the call `{ name: 'events' }`.
 */
export async function openLine(address) {
  const target = new URL(address)
  const streams = new Set()
  const line = { fault: () => undefined, calls: [], streams }

  async function carry(request, response) {
    const body = Buffer.concat(await request.toArray())
    const isStream = request.url.endsWith('/events')
    const call = isStream ? { name: 'events' } : body.length > 0 ? JSON.parse(body.toString()) : undefined
    const fault = call && line.fault(call)
    if (call) line.calls.push(call)
    if (fault === 'request') return response.destroy()
    const headers = { ...request.headers, host: target.host, origin: target.origin }
    const onward = http.request(new URL(request.url, target), {
      method: request.method,
      headers,
      agent: false,
    })
    onward.on('error', () => response.destroy()).end(body)
    onward.on('response', (reply) => {
      if (fault === 'hang') return
      response.writeHead(reply.statusCode, { ...reply.headers, connection: 'keep-alive' })
      // Once it has the head, a browser does not quietly send the request again by itself.
      if (fault === 'reply') response.write('{', () => response.destroy())
      else reply.pipe(response)
    })
    if (isStream) streams.add(response)
    response.on('close', () => (streams.delete(response), onward.destroy()))
  }

  const server = http.createServer((request, response) =>
    carry(request, response).catch(() => response.destroy()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(line, {
    address: `http://127.0.0.1:${server.address().port}${target.pathname}`,
    cutStreams: () => streams.forEach((stream) => stream.destroy()),
    close: () => (server.close(), server.closeAllConnections()),
  })
}
