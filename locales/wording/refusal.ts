import type { Location, Refusal } from '#core/base/refusal.ts'
import type { Translate } from '../phrases/catalogue.ts'
import { capitalise, labelled, listed, wordCode } from './text.ts'

/** Values that are themselves codes, and the section that words each. */
const CODED: Readonly<Record<string, string>> = {
  bet: 'bet',
  cause: 'file-cause',
  street: 'bet',
  decision: 'decision',
  holder: 'holder',
  path: 'path',
}

const PLACES = [
  'tab',
  'round',
  'line',
  'row',
  'column',
  'seat',
] as const satisfies readonly (keyof Location)[]

export function wordRefusal(t: Translate, { code, values, at = {} }: Refusal): string {
  const worded = Object.entries(values).map(([name, value]): [string, string | number] => {
    if (name === 'holder' && typeof value === 'number') return [name, t('holder.seat', { seat: value })]
    return [name, wordCode(t, CODED[name] ?? '', value)]
  })
  const message = t(`refusal.${code}`, Object.fromEntries(worded))
  const places = PLACES.flatMap((place) =>
    at[place] === undefined
      ? []
      : [t(`at.${place}`, { value: place === 'column' ? wordCode(t, 'column', at[place]) : at[place] })],
  )
  return places.length > 0 ? labelled(t, capitalise(listed(t, places)), message) : message
}
