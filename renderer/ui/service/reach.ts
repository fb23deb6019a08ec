import type { Role } from '#core/school/roles.ts'
import { useService } from './store.ts'

// The host decides what a device may do. These only keep it from screens that would be refused.
const OPEN_TO: Readonly<Record<Role, RegExp>> = {
  table:
    /^\/(?!verify\/ledger|pit\/(people|activity|floor|devices|reports\/period)|training\/(class$|exams|cards))/,
  pit: /^\/(?!table|verify\/ledger)/,
  trainee: /^\/(help|training(?!\/(class$|test$|exams|cards)))/,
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
