import { known } from '#core/base/invariant.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

export function readClassList(ledger: Ledger): string[] {
  return JSON.parse(known(ledger.column<string>('SELECT class_list FROM school')[0])) as string[]
}

export function setClassList(ledger: Ledger, names: readonly string[]): void {
  ledger.run('UPDATE school SET class_list = ?', JSON.stringify(names))
  revise(ledger, 'school')
}
