import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { BUILT, ledgerPath } from '#service/system/paths.ts'
import { findElectron } from '../setup/electron.mjs'
import { EXIT, type Exit, type GlobalOptions, t, tell } from '../terminal/output.ts'

/** Opens the desktop console, or says why it cannot and serves the browser one. */
export async function desktop(options: GlobalOptions): Promise<Exit> {
  const electron = findElectron()
  const failure = 'path' in electron ? await run(electron.path, options) : t(`cli.${electron.missing}`)
  if (typeof failure !== 'string') return failure
  tell(t('cli.fallback', { why: failure }))
  return (await import('./serve.ts')).serve(options)
}

/** The exit status, or why Electron never got as far as a window. */
async function run(electron: string, options: GlobalOptions): Promise<Exit | string> {
  // Chromium refuses to start as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    TABLESIDE_LEDGER: ledgerPath(options.ledger),
  }
  const child = spawn(electron, [BUILT.root, ...flags], { env, stdio: ['ignore', 'pipe', 'pipe'] })
  const heard = { output: '', errors: '' }
  child.stdout.on('data', (data: Buffer) => (heard.output = (heard.output + data.toString()).slice(0, 4000)))
  child.stderr.on('data', (data: Buffer) => (heard.errors = (heard.errors + data.toString()).slice(-4000)))
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill())

  const [status] = (await once(child, 'close').catch((error: unknown) => {
    heard.errors = String(error)
    return [null]
  })) as [number | null]
  if (status === 0 || child.killed) return EXIT.ok
  if (heard.output.includes('tableside: started')) {
    tell(heard.errors.trim().split('\n').at(-1) ?? '')
    return EXIT.badInput
  }
  const lines = heard.errors.trim().split('\n')
  const cause = lines.find((line) => /FATAL|display|shared libraries/i.test(line)) ?? lines.at(-1) ?? ''
  return t('cli.electron-failed', { cause: cause.replace(/^\[.*?\] */, '').slice(0, 200) })
}
