<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { wordMispay } from '#locales/records/activity.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

defineProps<{
  mispays: Output<'shift.report'>['mispays']
  /** Says when each was recorded, and in which shift. */
  dated?: boolean
}>()
</script>

<template>
  <p v-for="(each, index) in mispays" :key="index">
    <RouterLink :to="`/history/${each.round}`">{{ t('common.round', { round: each.round }) }}</RouterLink>
    {{ t('mark.mispaid') }} ·
    <template v-if="dated"
      >{{ showTime(each.at, 'short') }} · {{ t('pit.shiftNumber', { shift: each.shiftId }) }} ·
    </template>
    {{ each.by }} · {{ wordMispay(t, each) }}
  </p>
</template>
