<script setup lang="ts">
import { computed } from 'vue'
import { hasBets } from '#core/games/holdem-bonus/play/felt.ts'
import { repeatedBets } from '#core/games/holdem-bonus/play/moves.ts'
import { SEATS } from '#core/round/seat.ts'
import { STAKES_PRESET_NAMES, STAKES_PRESETS } from '#core/table/settings.ts'
import BigChoices, { type Choice } from '#renderer/ui/console/BigChoices.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import { pickSeat, repeatBets } from '../keying/moves.ts'
import type { Dealing } from './dealing.ts'
import { switchPayFirst } from './pay-first.ts'

const { dealing } = defineProps<{ dealing: Dealing }>()

const service = useService()

const choices = computed((): Choice[] => {
  const { previous, felt } = dealing.desk
  if (previous && repeatedBets(previous, felt).length > 0) {
    return [{ label: t('table.repeat'), key: 'R', tone: 'go', run: () => dealing.make(repeatBets) }]
  }
  const seat = SEATS.find((each) => !felt.seats[each]) ?? 1
  return [{ label: t('table.betFor', { seat }), key: String(seat), run: () => dealing.make(pickSeat(seat)) }]
})

const presets = computed((): Choice[] =>
  hasBets(dealing.desk.felt) || !dealing.desk.live
    ? []
    : STAKES_PRESET_NAMES.map((preset) => ({
        label: t(`preset.${preset}`),
        key: '',
        chosen: STAKES_PRESETS[preset].currency === dealing.desk.settings.currency,
        run: () => service.command('settings.preset', preset).finally(service.lock),
      })),
)

const payFirst = computed((): Choice[] => {
  const offered = dealing.desk.live && !hasBets(dealing.desk.felt)
  return offered
    ? [{ label: t('training.payFirst'), key: 'Y', chosen: service.table.payFirst, run: switchPayFirst }]
    : []
})
</script>

<template>
  <BigChoices :choices :lesser="[...presets, ...payFirst]" @choose="dealing.desk.queue.push" />
</template>
