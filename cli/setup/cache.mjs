import os from 'node:os'
import path from 'node:path'

/** Where an installed copy keeps a Node or an Electron that it had to fetch. */
export const CACHE = path.join(
  process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), '.cache'),
  'tableside',
)
