import path from 'node:path'
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron'
import type { Translate } from '#locales/phrases/catalogue.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import type { OpenLedger } from './open-ledger.ts'

export interface Surroundings {
  readonly t: Translate
  readonly window: BrowserWindow
  readonly ledger: OpenLedger
}

const ledgerFiles = (t: Translate): FileFilter[] => [{ name: t('menu.ledgers'), extensions: ['sqlite'] }]

export async function pickLedger(around: Surroundings): Promise<void> {
  const { t, window, ledger } = around
  const options = { defaultPath: path.dirname(ledger.path), filters: ledgerFiles(t) }
  const [file] = (await dialog.showOpenDialog(window, { ...options, properties: ['openFile'] })).filePaths
  if (file) await switchTo(around, file)
}

export async function pickFolder(window: BrowserWindow): Promise<string | undefined> {
  return (await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] }))
    .filePaths[0]
}

/** A file that is already there is opened, never replaced. */
export async function nameLedger(around: Surroundings): Promise<void> {
  const { t, window, ledger } = around
  const defaultPath = path.join(path.dirname(ledger.path), 'ledger-2.sqlite')
  const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: ledgerFiles(t) })
  if (!canceled) await switchTo(around, filePath)
}

export async function switchTo({ t, window, ledger }: Surroundings, file: string): Promise<void> {
  const result = await ledger.switchTo(file)
  if (result.ok) return
  const detail = wordRefusal(t, result.refusal)
  await dialog.showMessageBox(window, { type: 'error', message: t('app.cannotOpen'), detail })
}

export async function showAbout({ t, window, ledger }: Surroundings): Promise<void> {
  await dialog.showMessageBox(window, {
    title: t('menu.about'),
    message: `${app.name} ${app.getVersion()}`,
    detail: [t('menu.purpose'), '', ledger.path, `Electron ${process.versions.electron}`].join('\n'),
  })
}
