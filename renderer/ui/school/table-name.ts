import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

export function tableName(table: number): string {
  const name = useService().table.tables.find(({ id }) => id === table)?.name
  return name?.length ? name : t('school.numbered', { table })
}

/** For a line that has no need to say so where there is one table. */
export function whichTable(table: number): string {
  return useService().hasTables ? tableName(table) : ''
}
