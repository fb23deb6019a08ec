<script setup lang="ts">
import { computed, ref } from 'vue'
import { type HistoryFilter, SOUGHT_MARKS } from '#core/books/history-filter.ts'
import { HAND_NAMES } from '#core/cards/hand.ts'
import { GAME_IDS, PAY_LINES } from '#core/games/games.ts'
import { SEATS } from '#core/round/seat.ts'
import { dayOf, startOfDay } from '#locales/wording/day.ts'
import { wordCode } from '#locales/wording/text.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import { goesBy } from '#renderer/ui/people/goes-by.ts'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const filter = defineModel<HistoryFilter>({ required: true })

const service = useService()
const { data: names } = useQuery('history.names', () => null)
const { data: shifts } = useQuery('shift.list', () => ({ table: filter.value.table ?? null, before: null }))

type Option = string | number

function wordShift(id: Option): string {
  const shift = shifts.value?.find((each) => each.id === id)
  return shift ? `${id} · ${showTime(shift.openedAt, 'day')}` : String(id)
}

const choices = computed(() => {
  const coded = (section: string) => (option: Option) => wordCode(t, section, option)
  const shiftIds = [
    ...new Set([...(shifts.value ?? []).map(({ id }) => id), filter.value.shift ?? []].flat()),
  ]
  return [
    ['seat', SEATS, String],
    ['hand', HAND_NAMES, coded('hand')],
    ['line', PAY_LINES, coded('line')],
    ['player', names.value?.player ?? [], String],
    ['dealer', names.value?.dealer ?? [], String],
    ['mark', SOUGHT_MARKS, coded('mark')],
    ['game', GAME_IDS, coded('game')],
    ['shift', shiftIds, wordShift],
  ] as const satisfies [keyof HistoryFilter, readonly Option[], (option: Option) => string][]
})

/** Most searches are for a person or a mark. The others show when asked for, or while any of them is set. */
const USUAL: readonly string[] = ['table', 'player', 'dealer', 'mark']
const wantsMore = ref(false)
const showsAll = computed(
  () => wantsMore.value || Object.keys(filter.value).some((key) => !USUAL.includes(key)),
)
const shown = computed(() => [
  ...choices.value.filter(([key]) => USUAL.includes(key)),
  ...choices.value.filter(([key]) => showsAll.value && !USUAL.includes(key)),
])

function chosen(key: keyof HistoryFilter): Option | undefined {
  const value = filter.value[key]
  // The filter may have been set before a rename.
  return (key === 'player' || key === 'dealer') && value ? goesBy(String(value)) : value
}

function set(key: keyof HistoryFilter, value: Option | null | undefined): void {
  filter.value = { ...filter.value, [key]: value ?? undefined }
}

const dayIn = (event: Event): string => (event.target as HTMLInputElement).value
</script>

<template>
  <div class="filters" :class="{ school: service.hasTables }" role="search">
    <ChoiceField
      v-if="service.hasTables"
      :model-value="filter.table"
      :label="t('school.table')"
      :options="service.table.tables.map(({ id }) => id)"
      :word="tableName"
      :none="t('filter.any')"
      @update:model-value="set('table', $event)"
    />
    <ChoiceField
      v-for="[key, options, word] in shown"
      :key
      :model-value="chosen(key)"
      :label="t(`filter.${key}`)"
      :options
      :word
      :none="t('filter.any')"
      @update:model-value="set(key, $event)"
    />
    <template v-if="showsAll">
      <label class="field"
        >{{ t('filter.from')
        }}<input
          type="date"
          :value="filter.from === undefined ? '' : dayOf(filter.from)"
          @change="set('from', startOfDay(dayIn($event)))"
      /></label>
      <label class="field">
        {{ t('filter.until') }}
        <input
          type="date"
          :value="filter.until === undefined ? '' : dayOf(filter.until - 1)"
          @change="set('until', startOfDay(dayIn($event), 1))"
        />
      </label>
      <AmountField
        currency="chips"
        :model-value="filter.payout ?? null"
        :label="t('filter.payout')"
        @update:model-value="set('payout', $event)"
      />
    </template>
    <button v-else @click="wantsMore = true">{{ t('filter.more') }}</button>
    <button :disabled="!Object.keys(filter).length" @click="filter = {}">{{ t('filter.clear') }}</button>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  align-items: end;
  gap: 6px 10px;
}

.field {
  gap: 0;
  font-size: 13px;
}

.school {
  grid-template-columns: repeat(7, minmax(0, 1fr));
}

@media (width < 900px) {
  .filters {
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  }
}
</style>
