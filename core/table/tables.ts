import { z } from 'zod'

/** What is meant wherever no table is named. */
export const FIRST_TABLE = 1
export const MOST_TABLES = 99

export const tableSchema = z.int().min(FIRST_TABLE).max(MOST_TABLES)

export interface SchoolTable {
  readonly id: number
  /** Empty for one that goes by its number. */
  readonly name: string
  readonly retired: boolean
}
