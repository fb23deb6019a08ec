import { hash } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROOT, startServing } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'

const UBUNTU_SAYS =
  '[41:0908/150845.938417:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.'

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address().port
}

/** An install that has Electron's package and not yet its binary, and a mirror whose "Electron" says one thing. */
async function freshInstall(says) {
  const folder = scratch("Sato's table")
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, '../node_modules'))
  const electron = ['package.json', 'index.js', 'install.js'].map((name) => `node_modules/electron/${name}`)
  for (const part of ['package.json', 'out/main', 'cli/setup', ...electron])
    await fs.promises.cp(path.join(ROOT, part), path.join(folder, part), { recursive: true })

  const { version } = JSON.parse(fs.readFileSync(path.join(folder, electron[0]), 'utf8'))
  const script = strToU8(`#!/bin/sh\necho '${says}' >&2\nexit 1\n`)
  const zip = zipSync({ electron: [script, { os: 3, attrs: 0o100755 << 16 }] })
  const sums = `${hash('sha256', zip)} *electron-v${version}-linux-${process.arch}.zip\n`
  const mirror = http.createServer(({ url }, response) => response.end(url.endsWith('.zip') ? zip : sums))
  const port = await listening(mirror)

  /** What `tableside` says before it falls back to the browser console. */
  async function launch(settings = {}) {
    const inherited = Object.keys(process.env).filter((name) => /proxy|electron/i.test(name))
    const env = {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      DISPLAY: ':0',
      ELECTRON_MIRROR: `http://127.0.0.1:${port}/`,
      electron_use_remote_checksums: '1',
      ...settings,
    }
    const { errors, stop } = await startServing([], env, path.join(folder, 'cli/setup/bin.mjs'))
    await stop()
    return errors()
  }
  return { folder, mirror, port, launch }
}

describe.runIf(process.platform === 'linux')('the first launch', () => {
  test('says why a download failed, tries at the next launch, and replaces a binary that has gone', async () => {
    const { folder, mirror, port, launch } = await freshInstall('no screen')
    mirror.close()
    const offline = await launch()
    expect(offline).toContain(`(Electron could not be downloaded: connect ECONNREFUSED 127.0.0.1:${port})`)
    expect(offline).toContain('The next launch tries again.')

    await once(mirror.listen(port, '127.0.0.1'), 'listening')
    expect(await launch()).toMatch(/downloading Electron[^]*Electron did not start: no screen/)
    expect(await launch()).not.toContain('downloading')

    fs.unlinkSync(path.join(folder, 'node_modules/electron/dist/electron'))
    mirror.removeAllListeners('request').on('request', (_, response) => response.writeHead(403).end())
    const blocked = await launch()
    expect(blocked).toContain('could not be downloaded: Response code 403')
    expect(blocked).not.toContain('npx')
  })

  test.each(['HTTPS_PROXY', 'npm_config_https_proxy'])('downloads through the proxy in %s', async (name) => {
    const { port, launch } = await freshInstall('no screen')
    const asked = []
    const proxy = http.createServer().on('connect', ({ url }, socket) => {
      asked.push(url)
      // The mirror does not speak TLS, so the download gets this far and no further.
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    })
    const said = await launch({
      [name]: `http://127.0.0.1:${await listening(proxy)}`,
      ELECTRON_MIRROR: `https://127.0.0.1:${port}/`,
    })
    expect(asked).toEqual([`127.0.0.1:${port}`])
    expect(said).toMatch(/could not be downloaded: .*407/)
  })

  test("gives Ubuntu's remedy for the sandbox whole, as a command that can be pasted", async () => {
    const { folder, launch } = await freshInstall(UBUNTU_SAYS)
    const helper = `'${path.dirname(folder)}/Sato'\\''s table/node_modules/electron/dist/chrome-sandbox'`
    expect(await launch()).toContain(`\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}\n`)
  })
})
