<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Fact, Irregularity } from '#core/games/holdem-bonus/play/facts.ts'
import { AFTER_PAYOUT } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { rulingOn } from '#core/games/holdem-bonus/play/ruling.ts'
import { type Seat, seated } from '#core/round/seat.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'

const CAUSES = [...AFTER_PAYOUT, 'own-call'] as const

const { desk } = defineProps<{ desk: Desk<'holdem-bonus'> }>()

const seats = seated(desk.felt.seats)
const cause = ref<(typeof CAUSES)[number] | null>(null)
const picked = ref<Seat[]>([])

watch(cause, (now) => {
  picked.value = seats.filter(({ voided }) => voided && now === 'own-call').map(({ seat }) => seat)
})

/** Empty while the answers would change nothing. */
const facts = computed((): Fact[] => {
  const kind = cause.value
  if (kind === 'own-call') return ownCall()
  if (!kind || (kind === 'shared-ante' && picked.value.length < 2)) return []
  const report: Irregularity = {
    ...{ type: 'irregularity', kind, seats: picked.value.toSorted() },
    ...{ card: null, street: null, amount: null },
  }
  return rulingOn(desk.felt, report).verdict === 'play-on' ? [] : [report]
})

/** The reason is asked for once, with the correction. */
function ownCall(): Fact[] {
  return seats
    .filter(({ seat, voided }) => voided !== picked.value.includes(seat))
    .map(({ seat, voided }) =>
      voided ? { type: 'reinstate-seat', seat } : { type: 'void-seat', seat, reason: '-' },
    )
}
</script>

<template>
  <FormDialog
    :title="t('afterPayout.title')"
    :action="t('afterPayout.apply')"
    :submit="() => desk.enter(facts)"
    :disabled="!facts.length"
    :width="620"
  >
    <fieldset>
      <legend class="for-readers">{{ t('inquiry.kind') }}</legend>
      <label v-for="each in CAUSES" :key="each" class="choice">
        <input v-model="cause" type="radio" name="cause" :value="each" />
        <span class="grow">{{ t(`afterPayout.${each}`) }}</span>
        <span class="soft">{{ t(`afterPayout.ruling.${each}`) }}</span>
      </label>
    </fieldset>
    <fieldset v-if="cause && cause !== 'bad-cards'" class="seats">
      <legend>{{ t(cause === 'shared-ante' ? 'afterPayout.theirSeats' : 'afterPayout.voidSeats') }}</legend>
      <label v-for="{ seat } in seats" :key="seat" class="choice">
        <input v-model="picked" type="checkbox" :value="seat" />{{ t('common.seat', { seat }) }}
        {{ desk.players[seat] }}
      </label>
    </fieldset>
  </FormDialog>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
</style>
