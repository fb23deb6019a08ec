import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { app, type BrowserWindow, Menu, type MenuItemConstructorOptions, shell } from 'electron'
import { languageOf } from '#core/device/preferences.ts'
import { translator } from '#locales/phrases/translator.ts'
import { LOG_FILE } from '#service/system/log.ts'
import { nameLedger, pickLedger, showAbout, type Surroundings, switchTo } from './dialogs.ts'
import type { OpenLedger } from './open-ledger.ts'

type Item = MenuItemConstructorOptions

interface MenuState extends Surroundings {
  /** The ledger that the app was launched on. */
  readonly home: string
  readonly fourColours: boolean
}

type Role =
  'quit' | 'hide' | 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'windowMenu' | ViewRole
type ViewRole = 'togglefullscreen' | 'zoomIn' | 'zoomOut' | 'resetZoom'
type Action = 'open' | 'new' | 'home' | 'folder' | 'fourColours' | 'manuals' | 'log' | 'about'

const LINE: Item = { type: 'separator' }
const ON_MAC = process.platform === 'darwin'

/** Keeps the menu and the title in step with the table's language and the open ledger. */
export function followWithMenu(window: BrowserWindow, ledger: OpenLedger): void {
  const home = ledger.path
  let shown = ''
  window.on('page-title-updated', (event) => event.preventDefault())
  ledger.watch((table) => {
    const language = table?.setup.language ?? languageOf(app.getLocale())
    const fourColours = table?.setup.fourColours ?? false
    const wanted = JSON.stringify([language, fourColours, ledger.path])
    if (wanted === shown || window.isDestroyed()) return
    shown = wanted
    window.setTitle(ledger.path === home ? app.name : `${path.basename(ledger.path)} – ${app.name}`)
    const menus = menusFor({ t: translator(language), window, ledger, home, fourColours })
    Menu.setApplicationMenu(Menu.buildFromTemplate(menus))
  })
}

function menusFor(around: MenuState): Item[] {
  const { t, window, ledger, home, fourColours } = around
  const role = (name: Role): Item => ({
    id: name,
    role: name,
    label: t(`menu.${name}`),
  })
  const action = (id: Action, click: () => unknown, more: Item = {}): Item => ({
    id,
    label: t(`menu.${id}`),
    click: () => void click(),
    ...more,
  })
  const about = action('about', () => showAbout(around))
  const switchColours = (): unknown =>
    ledger.call({ name: 'table.prefer', input: { fourColours: !fourColours }, id: randomUUID() })
  return [
    ...(ON_MAC ? [{ label: app.name, submenu: [about, LINE, role('hide'), role('quit')] }] : []),
    {
      label: t('menu.file'),
      submenu: [
        action('open', () => pickLedger(around), { accelerator: 'CmdOrCtrl+O' }),
        action('new', () => nameLedger(around)),
        action('home', () => switchTo(around, home), { enabled: ledger.path !== home }),
        LINE,
        action('folder', () => shell.showItemInFolder(ledger.path)),
        ...(ON_MAC ? [] : [LINE, role('quit')]),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map(role),
    },
    {
      label: t('menu.view'),
      submenu: [
        role('togglefullscreen'),
        LINE,
        // The role's own shortcut needs Shift on most keyboards.
        { ...role('zoomIn'), accelerator: 'CmdOrCtrl+=' },
        { role: 'zoomIn', visible: false },
        role('zoomOut'),
        role('resetZoom'),
        LINE,
        action('fourColours', switchColours, { type: 'checkbox', checked: fourColours }),
      ],
    },
    ...(ON_MAC ? [role('windowMenu')] : []),
    {
      label: t('menu.help'),
      submenu: [
        action('manuals', () => window.webContents.executeJavaScript("location.hash = '/help'"), {
          accelerator: 'F1',
        }),
        action('log', () => shell.showItemInFolder(LOG_FILE)),
        ...(ON_MAC ? [] : [about]),
      ],
    },
  ]
}
