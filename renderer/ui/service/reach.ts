import type { Role } from '#core/school/roles.ts'
import { useService } from './store.ts'

// The host decides what a device may do. These only keep it from screens that would be refused.
const OPEN_TO: Readonly<Record<Role, RegExp>> = {
  table: /^\/(?!verify\/ledger|pit\/(people|activity|floor|devices)|training\/(class$|exams))/,
  pit: /^\/(?!table|verify\/ledger)/,
  trainee: /^\/training(?!\/(class$|test$|exams))/,
}

export const HOMES: Readonly<Record<Role, string>> = {
  table: '/table',
  pit: '/pit/floor',
  trainee: '/training/home',
}

export function mayOpen(path: string): boolean {
  const { role } = useService()
  return !role || OPEN_TO[role].test(path)
}
