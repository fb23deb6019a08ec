import fs from 'node:fs/promises'
import path from 'node:path'
import { loadNetworks } from '#vision/networks.ts'
import { ROOT } from './cli.ts'

/** The built app's own. */
export const networks = await loadNetworks((name) => fs.readFile(path.join(ROOT, 'out/renderer', name)))
