import { onTestFinished } from 'vitest'
import { Service } from '#service/service.ts'
import { BUILT } from '#service/system/paths.ts'
import { startServer } from '#web/loopback/server.ts'
import { startSharedServer } from '#web/shared/server.ts'
import { scratch } from './folder.ts'
import { connectHost, makeSchool } from './network.ts'

export const [TABLE, PIT, TRAINEE] = [
  { role: 'table', table: 2 },
  { role: 'pit' },
  { role: 'trainee', name: 'Mika' },
]

export async function openSchool() {
  const [path, clock] = [scratch('ledger.sqlite'), { now: Date.now() }]
  const site = { screens: BUILT.screens, listen: '127.0.0.1' }
  const service = new Service(path, {
    clock: () => clock.now,
    listen: (...where) => startSharedServer(service, site, ...where),
  })
  const { address, close } = await startServer(service, BUILT.screens, 0)
  const school = await makeSchool(connectHost(address), 2)
  onTestFinished(() => (school.leave(), close(), service.close()))
  return { ...school, path, clock, service, address }
}
