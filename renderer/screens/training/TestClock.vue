<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { TableView } from '#service/protocol.ts'

const { test } = defineProps<{ test: NonNullable<TableView['test']> }>()
const emit = defineEmits<{ expired: [] }>()

const now = ref(Date.now())
useIntervalFn(() => (now.value = Date.now()), 500)

const left = computed(() => Math.max(0, test.deadline - now.value))
watch(
  () => left.value === 0,
  (over) => over && emit('expired'),
  { immediate: true },
)
</script>

<template>
  <p class="grow">
    <b>{{ t('test.progress', { name: test.name, answered: test.answered, length: test.plan.length }) }}</b> ·
    {{ t('test.left', { time: showDuration(left) }) }}
  </p>
</template>
