import { isRecord } from '../base/shape.ts'
import { showAmount } from '../money/format.ts'
import type { Money } from '../money/money.ts'
import type { Settings } from './settings.ts'

export interface SettingChange {
  /** A path, such as `limits.ante.max`. */
  readonly setting: string
  readonly from: string
  readonly to: string
}

export function settingChanges(before: Settings, after: Settings): SettingChange[] {
  const earlier = new Map(leavesOf(before, ''))
  return leavesOf(after, '')
    .map(([setting, to]) => ({ setting, from: earlier.get(setting) ?? '', to }))
    .filter(({ from, to }) => from !== to)
}

function leavesOf(value: unknown, path: string): [string, string][] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, path ? `${path}.${key}` : key))
  if (value === null) return [[path, 'off']]
  if (path === 'chips')
    return [
      [
        path,
        (value as Settings['chips']).map((chip) => `${showAmount(chip.value)} ${chip.colour}`).join(' / '),
      ],
    ]
  return [
    [
      path,
      /^(limits|approvalAbove)/.test(path)
        ? showAmount(value as Money)
        : (value as string | number | boolean).toString(),
    ],
  ]
}
