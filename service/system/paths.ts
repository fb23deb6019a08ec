import path from 'node:path'
import envPaths from 'env-paths'

/** The same for every command and for the desktop, which is why it is not Electron's `userData`. */
export const FOLDERS = envPaths('tableside', { suffix: '' })

export function ledgerPath(named: string | undefined): string {
  return path.resolve(named || process.env.TABLESIDE_LEDGER || path.join(FOLDERS.data, 'ledger.sqlite'))
}

export const SAMPLE_NAME = 'tableside-sample.sqlite'

export function isSample(ledger: string): boolean {
  return path.basename(ledger) === SAMPLE_NAME
}

// The build puts every chunk of the main process straight into out/main.
const OUT = path.dirname(import.meta.dirname)

export const BUILT = {
  root: path.dirname(OUT),
  screens: path.join(OUT, 'renderer'),
  preload: path.join(OUT, 'preload', 'preload.cjs'),
}
