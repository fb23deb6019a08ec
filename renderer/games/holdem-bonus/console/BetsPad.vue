<script setup lang="ts">
import { computed } from 'vue'
import { hasBets } from '#core/games/holdem-bonus/play/felt.ts'
import { repeatedBets } from '#core/games/holdem-bonus/play/moves.ts'
import { STAKES_PRESET_NAMES, STAKES_PRESETS } from '#core/table/settings.ts'
import BigChoices, { type Choice } from '#renderer/ui/console/BigChoices.vue'
import type { Tool } from '#renderer/ui/desk/desk.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import { nextOpenSeat, repeatBets, sameAsSeatBefore } from '../keying/moves/bets.ts'
import type { Dealing } from './dealing.ts'

const { dealing, tools } = defineProps<{ dealing: Dealing; tools: readonly Tool[] }>()

const service = useService()
const { desk, state, round, make } = dealing

const choices = computed((): Choice[] => {
  const { previous, felt } = desk
  if (previous && repeatedBets(previous, felt).length > 0)
    return [{ label: t('table.repeat'), key: 'R', tone: 'go', run: () => make(repeatBets) }]
  if (hasBets(felt) || !desk.live || service.table.lastRound) return []
  return STAKES_PRESET_NAMES.map((preset) => ({
    label: t(`preset.${preset}`),
    key: '',
    chosen: STAKES_PRESETS[preset].currency === desk.settings.currency,
    run: () => service.command('settings.preset', preset).finally(service.lock),
  }))
})

const lesser = computed((): Choice[] => {
  if (!hasBets(desk.felt))
    return tools.map(({ label, key, on, run }) => ({ label: t(label), key, chosen: on, run }))
  const seat = nextOpenSeat(state.value, round.value)
  return seat
    ? [{ label: t('table.sameFor', { seat }), key: 'S', run: () => make(sameAsSeatBefore(seat)) }]
    : []
})
</script>

<template>
  <BigChoices :choices :lesser @choose="desk.queue.push" />
</template>
