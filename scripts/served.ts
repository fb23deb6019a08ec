import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

/** Runs a `tableside` that serves the browser console, for as long as `use` takes. */
export async function servedBy(
  args: string[],
  env: NodeJS.ProcessEnv,
  use: (address: string) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const closed = once(server, 'close')
  try {
    const [address] = (await Promise.race([
      once(createInterface(server.stdout), 'line'),
      closed,
    ])) as unknown[]
    assert(typeof address === 'string', 'The console ended without giving an address')
    await use(address)
  } finally {
    server.kill()
    await closed
  }
}
