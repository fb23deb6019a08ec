import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { refuse } from '#core/base/refusal.ts'
import type { Service } from '#service/service.ts'
import { createApp } from './app.ts'

export interface RunningServer {
  readonly address: string
  readonly close: () => void
}

export async function startServer(
  service: Service,
  screens: string,
  wantedPort: number,
): Promise<RunningServer> {
  const token = randomBytes(16).toString('hex')
  const port = (): number => (server.address() as AddressInfo).port
  const listener = getRequestListener(createApp(service, { token, screens, port }).fetch)
  const server = createServer((request, response) => void listener(request, response))
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening').catch((error: unknown) =>
    refuse('port-in-use', { port: wantedPort, cause: (error as NodeJS.ErrnoException).code ?? '' }),
  )
  return {
    address: `http://127.0.0.1:${port()}/${token}/`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
