<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { useFloor, wordSummons } from '../ui/school/floor.ts'
import { tableName } from '../ui/school/table-name.ts'
import { t } from '../ui/words/words.ts'

const route = useRoute()
const { data: floor } = useFloor()
const waiting = computed(() =>
  floor.value?.tables.flatMap(({ id, summons }) =>
    summons && route.path !== `/pit/floor/${id}` ? { id, summons } : [],
  ),
)
</script>

<template>
  <aside v-for="{ id, summons } in waiting" :key="id" class="caution row banner screen-only" role="status">
    <p class="grow">
      <b>{{ tableName(id) }}</b> · {{ wordSummons(summons) }}
    </p>
    <RouterLink class="button primary" :to="`/pit/floor/${id}`">{{ t('common.open') }}</RouterLink>
  </aside>
</template>
