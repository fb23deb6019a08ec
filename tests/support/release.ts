import fs from 'node:fs'
import { fixture } from './cli.ts'
import { scratch } from './folder.ts'

export const released = (name) => fixture(`release-1/${name}`)
export const releasedText = (name) => fs.readFileSync(released(name), 'utf8')

export function copyOfReleased(name = 'ledger.sqlite') {
  const file = scratch('ledger.sqlite')
  fs.copyFileSync(released(name), file)
  return file
}
