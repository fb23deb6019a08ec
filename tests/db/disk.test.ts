import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { removeFile, removeFolder, renameFiles } from '#db/disk.ts'
import { scratch } from '../support/folder.ts'

test('a folder goes with all that is in it, but not with what a link in it leads to', () => {
  const [folder, elsewhere] = [scratch('佐藤 花子'), scratch()]
  fs.mkdirSync(path.join(folder, '四月'), { recursive: true })
  for (const place of [path.join(folder, '四月'), elsewhere]) fs.writeFileSync(path.join(place, '控え'), '')
  fs.symlinkSync(elsewhere, path.join(folder, 'link'), 'junction')
  expect(() => removeFile(folder)).toThrow()
  removeFolder(folder)
  removeFolder(folder)
  expect([fs.existsSync(folder), fs.readdirSync(elsewhere)]).toEqual([false, ['控え']])
})

test('files are renamed all or none', () => {
  const folder = scratch()
  const move = (from, to) => [path.join(folder, from), path.join(folder, to)]
  for (const name of ['ledger', 'log']) fs.writeFileSync(path.join(folder, name), name)
  const setAside = [move('ledger', 'old ledger'), move('log', 'old log')]
  expect(() => renameFiles([...setAside, move('missing', 'ledger')])).toThrow('ENOENT')
  expect(fs.readdirSync(folder)).toEqual(['ledger', 'log'])
  renameFiles(setAside)
  expect(fs.readdirSync(folder)).toEqual(['old ledger', 'old log'])
})
