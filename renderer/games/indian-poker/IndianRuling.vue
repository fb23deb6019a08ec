<script setup lang="ts">
import { ref } from 'vue'
import { bettingOf } from '#core/games/indian-poker/betting.ts'
import { IRREGULARITIES } from '#core/games/indian-poker/facts.ts'
import { rulingOn } from '#core/games/indian-poker/record.ts'
import type { Seat } from '#core/round/seat.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { t } from '#renderer/ui/words/words.ts'

const { desk } = defineProps<{ desk: Desk<'indian-poker'> }>()

const seats = bettingOf(desk.felt).alive.toSorted()
const kind = ref<(typeof IRREGULARITIES)[number]>('saw-own-card')
const seat = ref<Seat | undefined>()
</script>

<template>
  <FormDialog
    :title="t('ruling.title')"
    :action="t('ruling.record')"
    :submit="() => desk.enter([{ type: 'irregularity', kind, seat: seat ?? null }])"
    :disabled="kind === 'saw-own-card' && !seat"
  >
    <div>
      <label v-for="each in IRREGULARITIES" :key="each" class="choice"
        ><input v-model="kind" type="radio" name="kind" :value="each" />{{ t(`indian.${each}`) }}</label
      >
    </div>
    <ChoiceField
      v-model="seat"
      :label="t('prompt.whichSeat')"
      :options="seats"
      :word="(each) => t('common.seat', { seat: each })"
      :none="t('indian.wholeTable')"
    />
    <p class="caution" role="status">
      {{
        kind === 'saw-own-card' && !seat
          ? t('ruling.sayMore')
          : t(`indian.ruling.${rulingOn(desk.felt.rules, seat ?? null)}`, { seat: seat ?? '' })
      }}
    </p>
  </FormDialog>
</template>
