<script setup lang="ts">
import { t } from '../words/words.ts'

/** The model is where each page so far began. `next` is where the one after this begins, if there is one. */
defineProps<{ next?: number }>()

const starts = defineModel<number[]>({ required: true })
</script>

<template>
  <div v-if="starts.length || next" class="row end">
    <button :disabled="!starts.length" @click="starts = starts.slice(0, -1)">{{ t('common.newer') }}</button>
    <button :disabled="!next" @click="next && (starts = [...starts, next])">{{ t('common.older') }}</button>
  </div>
</template>
