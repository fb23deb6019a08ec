import fs from 'node:fs'
import path from 'node:path'
import { tool } from './checkout.mjs'
import { fail, say, step } from './run.mjs'

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge']
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** An installed Chrome, Chromium or Edge. Where there is none, installs one. */
export async function ensureBrowser() {
  const { chromium } = await import('@playwright/test')
  const find = () => [...candidates(), chromium.executablePath()].find((file) => fs.existsSync(file))
  if (!find()) {
    say('installing a browser for the tests')
    const apt = process.getuid?.() === 0 && fs.existsSync('/etc/debian_version')
    if (apt && step('apt-get', ['update', '-q']))
      step('apt-get', ['install', '-y', '-q', 'chromium', 'chromium-headless-shell'])
    if (!find()) step(process.execPath, [tool('@playwright/test', 'playwright'), 'install', 'chromium'])
  }
  return find() ?? fail('no browser could be installed. Install Chrome, or name one in TABLESIDE_BROWSER.')
}

function candidates() {
  const { TABLESIDE_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
  return [
    ...(TABLESIDE_BROWSER ? [TABLESIDE_BROWSER] : []),
    ...COMMANDS.flatMap((command) => PATH.split(path.delimiter).map((folder) => path.join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) =>
      windowsFolders.flatMap((folder) => (folder ? [path.join(folder, app)] : [])),
    ),
  ]
}
