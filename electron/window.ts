import path from 'node:path'
import { BrowserWindow, screen, type WebContents } from 'electron'
import { logFile } from '#service/system/log.ts'
import { BUILT } from '#service/system/paths.ts'
import { lastPlacement, rememberPlacement } from './placement.ts'
import { HOME } from './security.ts'

const FIRST_SIZE = { width: 1366, height: 768 }
/** A page that crashes as it loads is tried again at this pace, and not in a spin. */
const RELOAD_PAUSE_MS = 3000
/**
 * V8 otherwise runs its top compiler for about 4 ms during one key in five, and with two cores the key may wait for it.
 * It reaches the camera's worker too, so run the camera's benchmark after a change.
 */
const OPTIMISE_LATE = '--js-flags=--invocation-count-for-turbofan=100000'

export function openWindow(): BrowserWindow {
  const placement = lastPlacement()
  const window = new BrowserWindow({
    ...(placement?.bounds ?? { ...FIRST_SIZE, useContentSize: true }),
    title: 'Tableside',
    icon: path.join(BUILT.screens, 'icon.png'),
    minWidth: 800,
    minHeight: 540,
    backgroundColor: '#0e1412',
    webPreferences: {
      preload: BUILT.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      additionalArguments: [OPTIMISE_LATE],
    },
  })
  if (placement?.maximized ?? screen.getPrimaryDisplay().workArea.height <= FIRST_SIZE.height)
    window.maximize()
  if (placement?.fullScreen) window.setFullScreen(true)
  rememberPlacement(window)
  watchForFaults(window.webContents)
  void window.loadURL(HOME)
  return window
}

/** The round is in the ledger and not in the page, so a reload comes back to the same step. */
function watchForFaults(page: WebContents): void {
  let lastCrash = -Infinity
  page.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    logFile.error(`The screen's process ended (${reason}, ${exitCode}), and is reloaded`)
    const pause = performance.now() - lastCrash < 2 * RELOAD_PAUSE_MS ? RELOAD_PAUSE_MS : 0
    lastCrash = performance.now()
    setTimeout(() => page.isDestroyed() || page.reload(), pause)
  })
  page.on('console-message', ({ level, message }) => {
    if (level === 'error') logFile.error(`On the screen: ${message}`)
  })
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
