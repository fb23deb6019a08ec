import { once } from 'node:events'
import { logFile } from '#service/log.ts'
import { BUILT, ledgerPath } from '#service/paths.ts'
import { Service } from '#service/service.ts'
import { type Exit, EXIT, type GlobalOptions, print, t, tell } from '../output.ts'
import { startServer } from '../serve/server.ts'

export async function serve(options: GlobalOptions & { port?: number }): Promise<Exit> {
  const service = new Service(ledgerPath(options.ledger), { report: (error) => logFile.error(error) })
  try {
    const { address, close } = await startServer(service, BUILT.screens, options.port ?? 0)
    tell(t('cli.serving'))
    await print(options.json ? JSON.stringify({ address }) : address)
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
    close()
    return EXIT.ok
  } finally {
    await service.close()
  }
}
