import type { LocationQuery } from 'vue-router'
import { type HistoryFilter, historyFilterSchema } from '#core/books/history-filter.ts'

const NUMBERS = ['from', 'until', 'shift', 'seat', 'payout']

/** The filter lives in the address, so that Back returns to it and a report can link to it. */
export function filterOf(query: LocationQuery): HistoryFilter {
  const given = Object.entries(query).map(([key, value]) => [
    key,
    NUMBERS.includes(key) ? Number(value) : value,
  ])
  return historyFilterSchema.safeParse(Object.fromEntries(given)).data ?? {}
}

/** Local midnight of a date field's day, or of a day after it. */
export function startOfDay(day: string, later = 0): number | undefined {
  const date = new Date(`${day}T00:00`)
  return day ? date.setDate(date.getDate() + later) || undefined : undefined
}

export function dayOf(at: number | undefined): string {
  return at === undefined
    ? ''
    : new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
