<script setup lang="ts">
import { computed, ref } from 'vue'
import { known } from '#core/base/invariant.ts'
import { gameOf } from '#core/games/games.ts'
import type { Money } from '#core/money/money.ts'
import { type Seat, SEATS } from '#core/round/seat.ts'
import { personNamed } from '#core/school/names.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import ChipsField from './ChipsField.vue'

/** Who sits here, and the chips that they buy or hand back. */
const { seat } = defineProps<{ seat: Seat }>()
const emit = defineEmits<{ close: []; recorded: [kind: Trade, amount: Money] }>()

const TRADES = ['buy-in', 'return'] as const
export type Trade = (typeof TRADES)[number]

const service = useService()
const { problem, run } = useAction()
const { data: names } = useQuery('people.names', () => null)
const { players } = service.table.setup
const { banked } = gameOf(service.table.round.game)
const name = ref(players[seat] ?? '')
const trade = ref<Trade | null>(null)
const amount = ref<Money | null>(null)
const elsewhere = Object.values(players).filter((each) => each !== name.value)

const person = computed(() => personNamed(name.value, names.value?.spellings ?? []) ?? name.value)
/** A caution and no refusal, since two players who swap seats are renamed one at a time. */
const otherSeat = computed(() => SEATS.find((each) => each !== seat && players[each] === person.value))

async function moveChips(): Promise<void> {
  const kind = trade.value
  if (!kind) return
  const moved = known(amount.value)
  await service.command('shift.move-chips', { kind, amount: moved, player: name.value || null })
  emit('recorded', kind, moved)
}

// The chips move last, so that trying again after a refusal cannot move them twice.
async function save(): Promise<void> {
  await service.command('table.name-seat', { seat, name: name.value || null })
  await moveChips()
}

async function leave(): Promise<void> {
  await service.command('table.leave', seat)
  await moveChips()
  emit('close')
}
</script>

<template>
  <FormDialog
    :title="t('common.seat', { seat })"
    :action="t(trade ? `seat.record.${trade}` : 'common.save')"
    :submit="save"
    :disabled="!!trade && !amount"
    :width="600"
    @close="$emit('close')"
  >
    <NameField v-model="name" :label="t('table.playerName')" offer="players" :except="elsewhere" />
    <p v-if="otherSeat" class="caution" role="status">
      {{ t('people.seatedAlready', { name: person, seat: otherSeat }) }}
    </p>
    <div v-if="banked" class="doings">
      <button
        v-for="each in TRADES"
        :key="each"
        type="button"
        :aria-pressed="trade === each"
        @click="trade = trade === each ? null : each"
      >
        {{ t(`seat.${each}`) }}
      </button>
      <button type="button" :disabled="trade === 'buy-in' || (!!trade && !amount)" @click="run(leave)">
        {{ t(trade === 'return' ? 'seat.cashOutAndLeave' : 'seat.leave') }}
      </button>
    </div>
    <ChipsField v-if="trade" v-model="amount" :label="t(`seat.amount.${trade}`)" />
    <ProblemNote :text="problem" />
  </FormDialog>
</template>

<style scoped>
.doings {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
  padding-top: 14px;
  border-top: 1px solid var(--line);
}

.doings button {
  min-height: 52px;
}
</style>
