import { language } from './words.ts'

const STYLES = {
  moment: { year: 'numeric', month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' },
  short: { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' },
  date: { year: 'numeric', month: 'short', day: 'numeric' },
  day: { month: 'short', day: 'numeric' },
  clock: { hour: '2-digit', minute: '2-digit', second: '2-digit' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>

const formats = new Map<string, Intl.DateTimeFormat>()

/** Stored in UTC, shown in local time. */
export function showTime(at: number, style: keyof typeof STYLES = 'moment'): string {
  const key = `${language.value} ${style}`
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(language.value, { ...STYLES[style], hourCycle: 'h23' })
  formats.set(key, format)
  return format.format(at)
}

export function showDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
