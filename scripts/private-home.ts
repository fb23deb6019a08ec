import path from 'node:path'

/** The variables that keep a Tableside's data, settings, cache and log inside `folder`, and its words in English. */
export function homeIn(folder: string): Record<string, string> {
  return {
    XDG_DATA_HOME: path.join(folder, 'data'),
    XDG_CONFIG_HOME: path.join(folder, 'config'),
    XDG_CACHE_HOME: path.join(folder, 'cache'),
    XDG_STATE_HOME: path.join(folder, 'state'),
    APPDATA: path.join(folder, 'Roaming'),
    LOCALAPPDATA: path.join(folder, 'Local'),
    // macOS has nothing narrower. Linux needs the real one, for the key to its display.
    ...(process.platform === 'darwin' && { HOME: folder }),
    TABLESIDE_LEDGER: '',
    LC_ALL: 'en_US.UTF-8',
    LANGUAGE: 'en_US',
  }
}
