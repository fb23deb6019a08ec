<script setup lang="ts">
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Moment } from './timeline.ts'

defineProps<{ moment: Moment }>()
</script>

<template>
  <span>
    <span v-if="moment.at !== null" class="when">{{ showTime(moment.at, 'clock') }}</span>{{ ' ' }}
    <component :is="moment.fate === 'undone' ? 's' : 'span'">{{ moment.text }}</component>{{ ' ' }}
    <span v-if="moment.fate" class="tag">{{ t(`history.${moment.fate}`) }}</span>
    <span v-if="moment.correction" class="tag">{{ t('revision.correction') }}</span>
  </span>
</template>
