<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { isTimeUp } from '#core/school/table-test.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { TableView } from '#service/protocol.ts'

const { test } = defineProps<{ test: NonNullable<TableView['test']> }>()

const service = useService()
const now = ref(Date.now())
useIntervalFn(() => (now.value = Date.now()), 500)

const standing = computed(() => {
  const left = t('test.left', { time: showDuration(Math.max(0, test.deadline - now.value)) })
  const { dealer } = service.table.setup
  if (test.plan.kind !== 'table') return left
  if (test.answered >= test.plan.length) return t('test.allDealt')
  if (isTimeUp(test, now.value)) return t('test.timeUp')
  return dealer && dealer !== test.name ? `${left} · ${t('test.otherDealer', { name: dealer })}` : left
})
</script>

<template>
  <p class="grow">
    <b>{{ t('test.progress', { name: test.name, answered: test.answered, length: test.plan.length }) }}</b> ·
    {{ standing }}
  </p>
</template>
