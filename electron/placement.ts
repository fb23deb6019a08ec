import fs from 'node:fs'
import path from 'node:path'
import { type BrowserWindow, type Rectangle, screen } from 'electron'
import { z } from 'zod'
import { logFile } from '#service/system/log.ts'
import { FOLDERS } from '#service/system/paths.ts'

const FILE = path.join(FOLDERS.config, 'window.json')

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
})
type Placement = z.infer<typeof placementSchema>

/** Where the window last was. Null on a first launch, or if that display has been unplugged. */
export function lastPlacement(): Placement | null {
  try {
    const placement = placementSchema.parse(JSON.parse(fs.readFileSync(FILE, 'utf8')))
    return screen.getAllDisplays().some(({ workArea }) => holdsMiddleOf(workArea, placement.bounds))
      ? placement
      : null
  } catch {
    return null
  }
}

export function rememberPlacement(window: BrowserWindow): void {
  window.on('close', () => {
    const placement: Placement = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }
    try {
      fs.mkdirSync(FOLDERS.config, { recursive: true })
      fs.writeFileSync(FILE, JSON.stringify(placement))
    } catch (error) {
      logFile.warn(error)
    }
  })
}

function holdsMiddleOf(area: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [across, down] = [x + width / 2 - area.x, y + height / 2 - area.y]
  return across >= 0 && across <= area.width && down >= 0 && down <= area.height
}
