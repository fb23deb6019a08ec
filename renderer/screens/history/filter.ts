import type { LocationQuery } from 'vue-router'
import { type HistoryFilter, historyFilterSchema } from '#core/books/history-filter.ts'

const NUMBERS = ['from', 'until', 'table', 'shift', 'seat', 'payout']

/** The filter lives in the address, so that Back returns to it and a report can link to it. */
export function filterOf(query: LocationQuery): HistoryFilter {
  const given = Object.entries(query)
    .filter(([key]) => key in historyFilterSchema.shape)
    .map(([key, value]) => [key, NUMBERS.includes(key) ? Number(value) : value])
  return historyFilterSchema.safeParse(Object.fromEntries(given)).data ?? {}
}
