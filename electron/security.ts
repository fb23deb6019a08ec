import {
  app,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  protocol,
  session,
  type WebContents,
} from 'electron'
import { BUILT } from '#service/system/paths.ts'
import { screenFile } from '#service/system/screens.ts'

const SCHEME = 'tableside'
const DEVELOPMENT_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const HOME = `${DEVELOPMENT_SERVER ?? `${SCHEME}://console`}/`

/** Before the app is ready. */
export function lockDownWindows(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true } },
  ])
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}

/** Only a page that is cut off from all others may share memory with its worker. */
function isolated(response: Response): Response {
  response.headers.set('Cross-Origin-Opener-Policy', 'same-origin')
  response.headers.set('Cross-Origin-Embedder-Policy', 'require-corp')
  return response
}

/** Once the app is ready: the screens come from the build, and nothing comes from anywhere else. */
export function lockDownSession(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, async (request) =>
    isolated(await screenFile(BUILT.screens, new URL(request.url).pathname)),
  )
  defaultSession.setPermissionRequestHandler((_, permission, answer, details) => {
    const wanted = 'mediaTypes' in details ? details.mediaTypes?.join() : undefined
    answer(
      permission === 'media' &&
        wanted === 'video' &&
        details.isMainFrame &&
        details.requestingUrl.startsWith(HOME),
    )
  })
  // On Linux and Windows the spell checker downloads a dictionary for each of its languages.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
  if (DEVELOPMENT_SERVER) return
  const urls = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`)
  defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }))
}

export function isOurs(
  { sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
  ours: WebContents,
): boolean {
  return sender === ours && senderFrame === ours.mainFrame && senderFrame.url.startsWith(HOME)
}
