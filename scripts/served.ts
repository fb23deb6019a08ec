import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

export interface Served {
  readonly address: string
  readonly pid: number | undefined
  /** Its standard error so far. */
  readonly errors: () => string
  readonly stop: (signal?: NodeJS.Signals) => Promise<void>
}

/** Runs a `tableside` that serves the browser console, and waits for its address. */
export async function startServer(args: string[], env: NodeJS.ProcessEnv): Promise<Served> {
  const child = spawn(process.execPath, args, { env })
  let errors = ''
  child.stderr.on('data', (data: Buffer) => (errors += data.toString()))
  const closed = once(child, 'close')
  const [address] = (await Promise.race([once(createInterface(child.stdout), 'line'), closed])) as unknown[]
  if (typeof address !== 'string') throw new Error(`serve ended: ${errors}`)
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    child.kill(signal)
    await closed
  }
  return { address, pid: child.pid, errors: () => errors, stop }
}

/** The same, for as long as `use` takes. */
export async function servedBy(
  args: string[],
  env: NodeJS.ProcessEnv,
  use: (address: string) => Promise<void>,
): Promise<void> {
  const { address, stop } = await startServer(args, env)
  await use(address).finally(stop)
}
