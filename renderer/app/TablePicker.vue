<script setup lang="ts">
import { computed } from 'vue'
import { tableName } from '../ui/school/table-name.ts'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { askLeave } from '../ui/service/test-leave.ts'
import { t } from '../ui/words/words.ts'

const service = useService()
const { run } = useAction()
// Apart from the table, which changes at every key.
const shown = computed(() => service.table.id)
const tables = computed(() => service.table.tables)

async function turn(select: HTMLSelectElement): Promise<void> {
  const id = Number(select.value)
  select.value = String(shown.value)
  // Otherwise it would take the dealer's next key.
  select.blur()
  // Another table's screens would open what a test keeps shut.
  if (service.table.test && service.role !== 'pit') await askLeave('screens')
  await service.turnTo(id)
}
</script>

<template>
  <b v-if="service.role === 'table'" class="one-line">{{ tableName(shown) }}</b>
  <select
    v-else
    :aria-label="t('school.shown')"
    :value="shown"
    @mousedown.stop
    @change="run(() => turn($event.target as HTMLSelectElement))"
  >
    <option v-for="{ id, retired } in tables" :key="id" :value="id">
      {{ tableName(id) }} {{ retired ? `(${t('school.retired')})` : '' }}
    </option>
  </select>
</template>

<style scoped>
select,
b {
  flex: none;
  max-width: 150px;
  font-size: inherit;
}

select {
  border-color: transparent;
  font-weight: 700;
}

@media (width < 700px) {
  select {
    max-width: 96px;
    padding-inline: 4px 26px;
  }
}
</style>
