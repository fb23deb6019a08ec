import { useIntervalFn } from '@vueuse/core'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { labelled } from '#locales/wording/text.ts'
import type { Output } from '#service/protocol.ts'
import { type Query, useQuery } from '../service/query.ts'
import { t } from '../words/words.ts'

export type FloorTable = Output<'floor.view'>['tables'][number]

/** A device that falls silent makes no event. */
export const PRESENCE_MS = 2000

export function useFloor(): Query<Output<'floor.view'>> {
  const floor = useQuery('floor.view', () => null, { live: true })
  useIntervalFn(floor.refresh, PRESENCE_MS)
  return floor
}

export function wordSummons({ asks }: NonNullable<FloorTable['summons']>): string {
  return asks ? labelled(t, t('floor.toSign'), wordRefusal(t, asks.why)) : t('floor.callsYou')
}
