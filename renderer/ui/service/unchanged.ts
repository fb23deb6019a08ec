/**
 * `next`, with each part that equals the same part of `previous` replaced by that one, so that Vue
 * redraws only what differs. Both are plain data.
 */
export function keepUnchanged<T>(previous: unknown, next: T): T {
  if (previous === next) return next
  if (!isPlain(previous) || !isPlain(next) || Array.isArray(previous) !== Array.isArray(next)) return next
  const keys = Object.keys(next)
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>
  let same = keys.length === Object.keys(previous).length
  for (const key of keys) {
    merged[key] = keepUnchanged(previous[key], next[key])
    same &&= merged[key] === previous[key] && key in previous
  }
  return (same ? previous : merged) as T
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value instanceof Object && value.constructor === Object)
}
