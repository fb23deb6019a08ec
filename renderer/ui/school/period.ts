import { computed, type ComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Period } from '#core/base/period.ts'
import { dayOf, startOfDay } from '#locales/wording/day.ts'
import { showTime } from '../words/time.ts'

export const SPANS = ['week', 'lastWeek', 'month', 'lastMonth', 'term'] as const
export type Span = (typeof SPANS)[number]

/** The first and the last, each written as 2026-04-01. */
export type Days = Readonly<Record<'from' | 'to', string>>

/** A week starts on Monday. */
export function daysOf(span: Span, today = new Date()): Days {
  const [year, month, date] = [today.getFullYear(), today.getMonth(), today.getDate()]
  const day = (months: number, nth: number): string =>
    dayOf(new Date(year, month + months, nth, 12).getTime())
  const monday = date - ((today.getDay() + 6) % 7)
  return {
    week: { from: day(0, monday), to: day(0, monday + 6) },
    lastWeek: { from: day(0, monday - 7), to: day(0, monday - 1) },
    month: { from: day(0, 1), to: day(1, 0) },
    lastMonth: { from: day(-1, 1), to: day(0, 0) },
    term: { from: day(-3, date + 1), to: day(0, date) },
  }[span]
}

/** The days live in the address, so that Back returns to them. There is no `period` while they are backwards. */
export function usePeriod(atFirst: Span): {
  days: ComputedRef<Days>
  period: ComputedRef<Period | undefined>
} {
  const route = useRoute()
  const given = (end: keyof Days): string => {
    const day = route.query[end]
    return typeof day === 'string' && startOfDay(day) !== undefined ? day : daysOf(atFirst)[end]
  }
  const days = computed(() => ({ from: given('from'), to: given('to') }))
  const period = computed(() => {
    const [from = 0, until = 0] = [startOfDay(days.value.from), startOfDay(days.value.to, 1)]
    return from < until ? { from, until } : undefined
  })
  return { days, period }
}

export function showPeriod({ from, until }: Period, style: 'date' | 'day' = 'date'): string {
  return [...new Set([showTime(from, style), showTime(until - 1, style)])].join(' – ')
}
