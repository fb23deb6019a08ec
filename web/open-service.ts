import { Service } from '#service/service.ts'
import { logFile } from '#service/system/log.ts'
import type { SharedSite } from './shared/server.ts'

/** A host's service, which can be shared. Nothing of the HTTPS server is loaded until it is. */
export function openService(path: string, site: SharedSite): Service {
  const service: Service = new Service(path, {
    report: (error) => logFile.error(error),
    listen: async (...where) =>
      (await import('./shared/server.ts')).startSharedServer(service, site, ...where),
  })
  return service
}
