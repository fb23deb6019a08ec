<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { known } from '#core/base/invariant.ts'
import type { Felt, Leaver } from '#core/games/indian-poker/play/felt.ts'
import { showAmount } from '#core/money/format.ts'
import { type BySeat, type Seat, SEATS } from '#core/round/seat.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { goesBy } from '#renderer/ui/people/goes-by.ts'
import { t } from '#renderer/ui/words/words.ts'
import { mayRejoin } from './keying/match-moves.ts'

const { felt, players, joined } = defineProps<{
  felt: Felt
  players: BySeat<string>
  /** The seat that was taken just now. */
  joined: Seat | null
  rejoin: (seat: Seat, leaver: Leaver) => Promise<void>
}>()

// The first has the focus, so the likeliest goes there.
const leavers = mayRejoin(felt).sort(
  (one, other) => Number(other.seat === joined) - Number(one.seat === joined),
)
const leaver = shallowRef(known(leavers[0]))
const seat = ref<Seat>()

const seats = computed(() => {
  const name = leaver.value.name && goesBy(leaver.value.name)
  // A seat under another name is someone else's, as is one that was taken before the leaver's own.
  const mayBeTheirs = (each: Seat): boolean =>
    (felt.seats[each]?.sitting ?? Infinity) >= leaver.value.sitting &&
    (!name || (players[each] ?? name) === name)
  return SEATS.filter((each) => !felt.seats[each] || mayBeTheirs(each))
})

watch(
  leaver,
  ({ seat: old }) => {
    const open = [old, ...SEATS].find((each) => !felt.seats[each])
    seat.value = joined && seats.value.includes(joined) ? joined : open
  },
  { immediate: true },
)

function wordSeat(each: Seat): string {
  const words = t('common.seat', { seat: each })
  return felt.seats[each] ? t('indian.rejoinTaken', { seat: words }) : words
}
</script>

<template>
  <FormDialog
    :title="t('indian.rejoin')"
    :action="t('indian.rejoinAction')"
    :submit="() => rejoin(known(seat), leaver)"
    :disabled="!seat"
  >
    <fieldset>
      <legend>{{ t('indian.rejoinWho') }}</legend>
      <label v-for="(each, index) in leavers" :key="index" class="choice">
        <input type="radio" name="leaver" :checked="each === leaver" @change="leaver = each" />
        <b class="grow">{{ each.name ? goesBy(each.name) : t('indian.leftSeat', { seat: each.seat }) }}</b>
        <span>{{ t('indian.stack') }} {{ showAmount(each.stack) }}</span>
      </label>
    </fieldset>
    <ChoiceField v-model="seat" :label="t('indian.rejoinWhere')" :options="seats" :word="wordSeat" />
  </FormDialog>
</template>
