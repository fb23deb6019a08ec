import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { BUILT, ledgerPath } from '#service/system/paths.ts'
import { startServer } from '#web/loopback/server.ts'
import { openService } from '#web/open-service.ts'
import { EXIT, type Exit, explain, type GlobalOptions, print, t, tell } from '../terminal/output.ts'

interface ServeOptions extends GlobalOptions {
  readonly port?: number
  readonly share?: boolean
  readonly listen?: string
  readonly cert?: string
  readonly key?: string
}

/** One Ctrl+C arrives again from each launcher that passes it on, such as npm. */
const ECHO_MS = 500

export async function serve({ listen, cert, key, ...options }: ServeOptions): Promise<Exit> {
  const service = openService(ledgerPath(options.ledger), { screens: BUILT.screens, listen, cert, key })
  try {
    await (options.share ? service.sharing.start() : service.sharing.resume())
    const { address, close } = await startServer(service, BUILT.screens, options.port ?? 0)
    const [shared] = service.sharing.shared?.addresses ?? []
    tell(t('cli.serving'))
    if (shared) tell(t('sharing.serving', { address: shared }))
    if (service.sharing.problem) tell(explain(service.sharing.problem))
    await print(options.json ? JSON.stringify({ address, shared }) : address)

    const terminated = once(process, 'SIGTERM')
    const interrupted = once(process, 'SIGINT')
    // With no listener, an echo would kill the process.
    process.on('SIGINT', () => undefined)
    const [signal] = (await Promise.race([interrupted, terminated])) as string[]
    const dealing = service.dealingOnDevices.length
    if (signal === 'SIGINT' && dealing > 0) {
      tell(t('sharing.stopAgain', { count: dealing }))
      await Promise.race([setTimeout(ECHO_MS).then(() => once(process, 'SIGINT')), terminated])
    }
    close()
    return EXIT.ok
  } finally {
    await service.close()
  }
}
