import { once } from 'node:events'
import { Service } from '#service/service.ts'
import { logFile } from '#service/system/log.ts'
import { BUILT, ledgerPath } from '#service/system/paths.ts'
import { startServer } from '../serve/server.ts'
import { EXIT, type Exit, type GlobalOptions, print, t, tell } from '../terminal/output.ts'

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
