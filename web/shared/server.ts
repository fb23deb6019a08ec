import { once } from 'node:events'
import { createSecureServer } from 'node:http2'
import { type AddressInfo, isIP, type Socket } from 'node:net'
import path from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { refuse } from '#core/base/refusal.ts'
import type { Listening, Terms } from '#service/ledger/sharing.ts'
import type { Service } from '#service/service.ts'
import { addressOf, EVERY_ADDRESS, hostsReaching, parseListen } from './addresses.ts'
import { createSharedApp } from './app.ts'
import { ownCertificate, readCertificate } from './certificate.ts'
import { MOST_CONNECTIONS, MOST_FROM_AN_ADDRESS } from './limits.ts'

export interface SharedSite {
  readonly screens: string
  /** The address to listen on, with or without a port. */
  readonly listen?: string
  /** The school's own certificate and key, as PEM files. */
  readonly cert?: string
  readonly key?: string
}

const IDLE_MS = 5 * 60_000

export async function startSharedServer(
  service: Service,
  flags: SharedSite,
  rememberedPort: number | null,
  certificateFile: string,
  earlier: Terms = {},
): Promise<Listening> {
  const own = flags.cert && flags.key ? { cert: path.resolve(flags.cert), key: path.resolve(flags.key) } : {}
  const terms = { ...earlier, ...(flags.listen && { listen: flags.listen }), ...own }
  const site = { screens: flags.screens, ...terms }
  const { host, port: wanted = rememberedPort ?? 0 } = parseListen(site.listen ?? EVERY_ADDRESS)
  const hosts = hostsReaching(host)
  const { cert, key, parsed } =
    site.cert && site.key
      ? readCertificate(site.cert, site.key)
      : await ownCertificate(certificateFile, hosts, Date.now())
  let port = wanted
  const listener = getRequestListener(createSharedApp(service, site.screens, () => port).fetch)
  const server = createSecureServer(
    {
      cert,
      key,
      allowHTTP1: true,
      minVersion: 'TLSv1.2',
      handshakeTimeout: 10_000,
      settings: { maxConcurrentStreams: 64 },
    },
    (request, response) => void listener(request, response),
  )
  server.maxConnections = MOST_CONNECTIONS
  server.setTimeout(IDLE_MS)
  const sockets = new Set<Socket>()
  server.on('connection', (socket: Socket) => {
    const fromThere = [...sockets].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress)
    if (fromThere.length >= MOST_FROM_AN_ADDRESS) return void socket.destroy()
    sockets.add(socket.once('close', () => sockets.delete(socket)))
  })
  try {
    await once(server.listen(wanted, host), 'listening')
  } catch (error) {
    refuse('sharing.cannot-listen', {
      address: `${host}:${wanted}`,
      cause: (error as NodeJS.ErrnoException).code ?? '',
    })
  }
  port = (server.address() as AddressInfo).port
  // A school's certificate is trusted only under its own name.
  const names = site.cert
    ? [...(parsed.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, name = '']) => name)
    : []
  return {
    addresses: [
      ...new Set([...(hosts.some((each) => isIP(each) && parsed.checkIP(each)) ? [] : names), ...hosts]),
    ].map((each) => addressOf(each, port)),
    port,
    terms,
    fingerprint: parsed.fingerprint256,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
