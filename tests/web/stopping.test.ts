import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { scratch } from '../support/folder.ts'
import { ante } from '../support/holdem.ts'
import { connectHost, makeSchool, serveOnLoopback } from '../support/network.ts'

test.skipIf(process.platform === 'win32')(
  'while a table is dealing, one Ctrl+C does not stop the host though a launcher echoes it, and a second does',
  async () => {
    const server = await serveOnLoopback(scratch('ledger.sqlite'))
    const school = await makeSchool(connectHost(server.address), 2)
    onTestFinished(() => (school.leave(), server.stop()))
    const tablet = await school.pair({ role: 'table', table: 2 })
    await tablet.run('table.enter', [ante(1, 10)])

    process.kill(server.pid, 'SIGINT')
    await expect.poll(server.errors, { interval: 10, timeout: 15_000 }).toContain('Ctrl+C again')
    process.kill(server.pid, 'SIGINT')
    await setTimeout(1500)
    await tablet.run('table.enter', [ante(2, 10)])

    await server.stop('SIGINT')
    await expect(fetch(server.address)).rejects.toThrow()
  },
)
