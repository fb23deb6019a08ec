<script setup lang="ts">
import { computed, ref } from 'vue'
import { IRREGULARITIES } from '#core/games/indian-poker/play/facts.ts'
import { possibleSeats } from '#core/games/indian-poker/play/legal.ts'
import { rulingOn } from '#core/games/indian-poker/play/record.ts'
import type { Seat } from '#core/round/seat.ts'
import NumberedChoices, { type Numbered } from '#renderer/ui/console/NumberedChoices.vue'
import StepDialog, { type Onward } from '#renderer/ui/console/StepDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'

const { desk } = defineProps<{ desk: Desk<'indian-poker'> }>()
defineEmits<{ close: [] }>()

const kind = ref<(typeof IRREGULARITIES)[number]>()
/** Null for a misdeal that concerns no one seat. */
const seat = ref<Seat | null>()

const wordSeat = (each: Seat | null): string =>
  each ? t('common.seat', { seat: each }) : t('indian.wholeTable')

const choices = computed((): Numbered[] => {
  if (kind.value)
    return possibleSeats(desk.felt, kind.value).map((each) => ({
      ...{ digit: each ?? 0, label: wordSeat(each), detail: each ? desk.players[each] : undefined },
      run: () => (seat.value = each),
    }))
  return IRREGULARITIES.flatMap((each, index) =>
    possibleSeats(desk.felt, each).length > 0
      ? { digit: index + 1, label: t(`indian.${each}`), run: () => (kind.value = each) }
      : [],
  )
})

const said = computed(() => [
  ...(kind.value ? [t(`indian.${kind.value}`)] : []),
  ...(seat.value === undefined ? [] : [wordSeat(seat.value)]),
])

const onward = computed((): Onward | undefined => {
  if (!kind.value || seat.value === undefined) return undefined
  const report = { type: 'irregularity', kind: kind.value, seat: seat.value } as const
  return { label: t('ruling.record'), final: true, run: () => desk.enter([report]) }
})

function back(): void {
  if (seat.value === undefined) kind.value = undefined
  seat.value = undefined
}
</script>

<template>
  <StepDialog
    :title="t(onward ? 'inquiry.nothing' : kind ? 'inquiry.seat' : 'inquiry.kind')"
    :said
    :can-go-back="!!kind"
    :onward
    @back="back"
    @close="$emit('close')"
  >
    <p v-if="seat !== undefined" class="caution" role="status" data-test="ruling">
      {{ t(`indian.ruling.${rulingOn(desk.felt.rules, seat)}`, { seat: seat ?? '' }) }}
    </p>
    <NumberedChoices v-else-if="choices.length" :choices :columns="kind ? 4 : 2" />
    <p v-else class="caution">{{ t('refusal.bad-action.round-void') }}</p>
  </StepDialog>
</template>

<style scoped>
.caution {
  padding: 12px 16px;
  font-size: 22px;
  font-weight: 700;
}
</style>
