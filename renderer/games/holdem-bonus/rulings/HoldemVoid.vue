<script setup lang="ts">
import { shallowRef } from 'vue'
import { lacksDecision, mayBeAhead } from '#core/games/holdem-bonus/play/felt.ts'
import { seated } from '#core/round/seat.ts'
import type { VoidRound } from '#core/round/void.ts'
import VoidDialog from '#renderer/ui/console/VoidDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'
import InquiryDialog from './InquiryDialog.vue'

/** A void returns the bets that are not keyed yet too, so after its reason it asks for those. */
const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()
defineEmits<{ close: [] }>()

const lacksBets = mayBeAhead(desk.felt) && !desk.felt.voided && seated(desk.felt.seats).some(lacksDecision)
const ending = shallowRef<VoidRound>()
</script>

<template>
  <InquiryDialog
    v-if="ending"
    :desk
    :start="{ kind: 'other' }"
    :action="t('keys.void')"
    :ending
    @close="$emit('close')"
  />
  <VoidDialog
    v-else
    :desk
    :hand-on="lacksBets ? (fact) => (ending = fact) : undefined"
    @close="ending || $emit('close')"
  />
</template>
