import { known } from '#core/base/invariant.ts'
import { type Standard, standardSchema } from '#core/school/standard.ts'
import type { Ledger } from './ledger.ts'
import { revise } from './revisions.ts'

export function readClassList(ledger: Ledger): string[] {
  return JSON.parse(known(ledger.column<string>('SELECT class_list FROM school')[0])) as string[]
}

export function setClassList(ledger: Ledger, names: readonly string[]): void {
  ledger.run('UPDATE school SET class_list = ?', JSON.stringify(names))
  revise(ledger, 'school')
}

export function readStandard(ledger: Ledger): Standard {
  return standardSchema.parse(JSON.parse(known(ledger.column<string>('SELECT standard FROM school')[0])))
}

export function setStandard(ledger: Ledger, standard: Standard): void {
  ledger.run('UPDATE school SET standard = ?', JSON.stringify(standard))
  revise(ledger, 'school')
}
