<script setup lang="ts">
import { ref } from 'vue'
import type { Fact } from '#core/games/holdem-bonus/play/facts.ts'
import { seated } from '#core/round/seat.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const seats = seated(desk.felt.seats)
const voided = ref(seats.filter((seat) => seat.voided).map(({ seat }) => seat))

async function apply(): Promise<void> {
  const changed = seats.filter((each) => each.voided !== voided.value.includes(each.seat))
  // The reason is asked for once, with the correction.
  const facts = changed.map(({ seat, voided: was }): Fact =>
    was ? { type: 'reinstate-seat', seat } : { type: 'void-seat', seat, reason: '-' },
  )
  if (facts.length > 0) await desk.enter(facts)
}
</script>

<template>
  <FormDialog :title="t('correct.voidSeats')" :action="t('table.done')" :submit="apply">
    <div>
      <label v-for="{ seat } in seats" :key="seat" class="choice">
        <input v-model="voided" type="checkbox" :value="seat" />{{ t('common.seat', { seat }) }}
        {{ desk.players[seat] }}
      </label>
    </div>
  </FormDialog>
</template>
