<script setup lang="ts">
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'
import InquiryDialog from './InquiryDialog.vue'

defineProps<{ desk: Desk<'holdem-bonus'> }>()
</script>

<template>
  <InquiryDialog :desk :start="{}" :action="t('ruling.record')" />
</template>
