<script setup lang="ts">
import AppDialog from '../controls/AppDialog.vue'
import { type KeyGroup, TABLE_KEYS } from '../desk/key-card.ts'
import { useKeys } from '../keys/listen.ts'
import { t } from '../words/words.ts'
import DeviceSwitches from './DeviceSwitches.vue'

defineProps<{ groups: readonly KeyGroup[] }>()
const emit = defineEmits<{ close: [] }>()

useKeys(({ name }) => ['?', 'Undo', 'Escape'].includes(name) && emit('close'), { inDialog: true })
</script>

<template>
  <AppDialog :title="t('table.keys')" :width="1000" @close="$emit('close')">
    <div class="groups">
      <table v-for="group in [...groups, TABLE_KEYS]" :key="group.title">
        <thead>
          <tr>
            <th class="title">{{ t(group.title) }}</th>
            <th>{{ t('keys.keyboard') }}</th>
            <th>{{ t('keys.pad') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[what, ...columns] in group.rows" :key="what">
            <td>{{ t(what) }}</td>
            <td v-for="(keys, column) in columns" :key="column" class="keys">
              <kbd v-for="key in keys.split(' ').filter(Boolean)" :key>{{ key }}</kbd>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="row end">
      <button class="primary" @click="$emit('close')">{{ t('common.close') }}</button>
      <DeviceSwitches class="switches" />
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 2;
  column-gap: 28px;
  font-size: 14px;
}

table {
  margin-bottom: 10px;
  break-inside: avoid;
}

th,
td {
  padding: 2px 4px;
  line-height: 1.2;
}

.title {
  color: var(--gold);
  font-weight: 700;
}

.switches {
  order: -1;
  margin-right: auto;
}

.keys {
  width: 108px;
  white-space: nowrap;
}

kbd {
  margin-right: 3px;
}
</style>
