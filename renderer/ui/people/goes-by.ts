import { useService } from '../service/store.ts'

/** Today's name for one that was written into a round, before any rename or merge. */
export function goesBy(name: string): string {
  return new Map(useService().table.formerNames).get(name) ?? name
}
