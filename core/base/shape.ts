import type { z } from 'zod'
import { quote, refuse } from './refusal.ts'

/** Several times as deep as any real round or call. */
export const MAX_NESTING = 32

/** Checks outside data against a schema, and refuses with the key and the value that is wrong. */
export function readShape<T>(schema: z.ZodType<T>, input: unknown, kind: 'bad-round' | 'bad-rules'): T {
  const parsed = schema.safeParse(input, { reportInput: true })
  if (parsed.success) return parsed.data
  const { issues } = parsed.error
  // A misspelt key is usually the cause of the other issues.
  const stray = issues.find((issue) => issue.code === 'unrecognized_keys')
  if (stray) refuse(`${kind}.unknown-key`, { key: quote([...stray.path, stray.keys[0]].join('.')) })
  const key = issues[0]?.path.join('.') || (kind === 'bad-rules' ? 'rules' : 'round')
  return refuse(`${kind}.value`, { key: quote(key), value: quote(issues[0]?.input) })
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Whatever reads a value by recursion, JSON.stringify included, runs out of stack on one that is deep enough. */
export function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1))
}
