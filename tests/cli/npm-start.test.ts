import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { BIN, ROOT, tableside } from '../support/cli.ts'
import { scratch } from '../support/folder.ts'

/** The real npm, in a folder with the checkout's settings, and with none from the npm that runs these tests. */
function npmIn(start) {
  const cwd = scratch()
  fs.copyFileSync(path.join(ROOT, '.npmrc'), path.join(cwd, '.npmrc'))
  fs.writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ name: 'tableside', scripts: { start } }))
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)))
  return { cwd, npm: (words) => spawnSync(`npm ${words}`, { cwd, env, shell: true, encoding: 'utf8' }) }
}

const checkout = () => npmIn(`node "${BIN}"`)

test('npm adds nothing to a result, even one that ends in failure', () => {
  const { cwd, npm } = checkout()
  fs.writeFileSync(path.join(cwd, 'bad.json'), '{"game": "snap"}')
  const { stdout } = tableside(['settle', path.join(cwd, 'bad.json'), '--json'])
  expect(npm('start -- settle bad.json --json')).toMatchObject({ status: 2, stdout, stderr: '' })
})

test("a set-up that fails shows npm's reason", async () => {
  const { cwd, npm } = npmIn('node cli/setup/start.mjs')
  await fs.promises.cp(path.join(ROOT, 'cli/setup'), path.join(cwd, 'cli/setup'), { recursive: true })
  fs.writeFileSync(path.join(cwd, 'package-lock.json'), 'spoilt by a merge')
  expect(npm('start')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/npm error.*package-lock\.json[^]*installing packages failed/),
  })
})

// Each is what npm 10 is given when PowerShell has dropped the `--`.
test.each([
  ['restore copy.sqlite --ledger=other.sqlite', '--ledger'],
  ['audit --head 3:0123456789abcdef', '--head'],
  ['export --dealer=Mika --output=mika.jsonl', '--output, --dealer'],
])('"%s" does not run without the flags that npm kept', (words, flags) => {
  expect(checkout().npm(`start ${words}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: `npm kept ${flags} for itself. Flags go after "npm start --". In PowerShell, type "npm.cmd start --" instead.\n`,
  })
})

test('a flag that npm has too is only remarked on, and not if it arrived as well', () => {
  const { npm } = checkout()
  expect(npm('start odds --json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('House edge'),
    stderr: expect.stringContaining('npm kept --json'),
  })
  expect(npm('start --json -- odds --json')).toMatchObject({ status: 0, stderr: '' })
})
