import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { BUILT, ledgerPath } from '#service/system/paths.ts'
import { findElectron } from '../setup/electron.mjs'
import { EXIT, type Exit, type GlobalOptions, t, tell } from '../terminal/output.ts'

interface Failure {
  readonly why: string
  readonly remedy?: string
}

/** Opens the desktop console, or says why it cannot and serves the browser one. */
export async function desktop(options: GlobalOptions): Promise<Exit> {
  const ended = await launch(options)
  if (typeof ended === 'number') return ended
  tell(t('cli.fallback', { why: ended.why }))
  if (ended.remedy) tell(ended.remedy)
  return (await import('./serve.ts')).serve(options)
}

async function launch(options: GlobalOptions): Promise<Exit | Failure> {
  const electron = findElectron()
  if ('path' in electron) return run(electron.path, options)
  if (electron.missing === 'no-display') return { why: t('cli.no-display') }
  return { why: t('cli.no-electron', { cause: electron.cause }), remedy: t('cli.no-electron-remedy') }
}

/** The exit status, or why Electron never got as far as a window. */
async function run(electron: string, options: GlobalOptions): Promise<Exit | Failure> {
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
  if (/SUID sandbox helper|No usable sandbox/.test(heard.errors)) return sandboxRefused(electron)
  const lines = heard.errors.trim().split('\n')
  const cause = lines.find((line) => /FATAL|display|shared libraries/i.test(line)) ?? lines.at(-1) ?? ''
  return { why: t('cli.electron-failed', { cause: cause.replace(/^\[.*?\] */, '') }) }
}

/** Ubuntu 24.04 and later deny a downloaded program the namespaces that a sandbox needs, unless root lends them. */
function sandboxRefused(electron: string): Failure {
  const helper = `'${path.join(path.dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`
  return {
    why: t('cli.no-sandbox'),
    remedy: `${t('cli.no-sandbox-remedy')}\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  }
}
