import fs from 'node:fs/promises'
import path from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import { z } from 'zod'
import { refused, type Result } from '#core/base/refusal.ts'

const fileNameSchema = z
  .string()
  .max(100)
  .regex(/^[\w-]+\.pdf$/)

/** Asks where to put the page as a PDF, and puts it there. */
export async function savePdf(window: BrowserWindow, name: unknown): Promise<Result<null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(app.getPath('documents'), fileNameSchema.parse(name)),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  })
  // Printing backgrounds would fill the margins with the window's dark colour. A `.paper` prints its own anyway.
  const layout = { pageSize: 'A4', preferCSSPageSize: true } as const
  try {
    if (!canceled) await fs.writeFile(filePath, await window.webContents.printToPDF(layout))
    return { ok: true, value: null }
  } catch (error) {
    return refused('file.unwritable', {
      path: filePath,
      cause: (error as NodeJS.ErrnoException).code ?? String(error),
    })
  }
}
