/** A day written as 2026-04-01, or one `later` days after it. Undefined unless it is in the calendar. */
function dayAfter(day: string, later: number): string | undefined {
  // Counted in UTC, where every day has a midnight and 24 hours.
  const date = new Date(`${day}T00:00Z`)
  if (date.getUTCDate() !== Number(/^\d{4}-\d\d-(\d\d)$/.exec(day)?.[1])) return undefined
  date.setUTCDate(date.getUTCDate() + later)
  return date.toISOString().split('T')[0]
}

/** The first moment of a local day, which is not midnight where daylight saving skips that. */
export function startOfDay(day: string, later = 0): number | undefined {
  const wanted = dayAfter(day, later)
  return wanted === undefined ? undefined : new Date(`${wanted}T00:00`).getTime()
}

/** The local day of a moment, written as 2026-04-01. */
export function dayOf(at: number): string {
  const date = new Date(at)
  const padded = (part: number, digits: number): string => String(part).padStart(digits, '0')
  return [padded(date.getFullYear(), 4), padded(date.getMonth() + 1, 2), padded(date.getDate(), 2)].join('-')
}
