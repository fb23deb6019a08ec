<script setup lang="ts">
import { replaceEqualDeep } from '@tanstack/vue-query'
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { HistoryFilter } from '#core/books/history-filter.ts'
import { usePageStarts } from '#renderer/ui/controls/pages.ts'
import PageTurner from '#renderer/ui/controls/PageTurner.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import ExportButtons from '#renderer/ui/ledger/ExportButtons.vue'
import SampleButton from '#renderer/ui/ledger/SampleButton.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { t } from '#renderer/ui/words/words.ts'
import { filterOf } from './filter.ts'
import HistoryFilters from './HistoryFilters.vue'
import HistoryRow from './HistoryRow.vue'
import HistoryTotals from './HistoryTotals.vue'

const route = useRoute()
const router = useRouter()
const filter = computed<HistoryFilter>({
  // The same filter on another page has the same totals.
  get: (before) => replaceEqualDeep(before, filterOf(route.query)),
  set: (query) => void router.replace({ query }),
})
const starts = usePageStarts()
const wanted = ref<number | ''>('')

const { data: page, problem } = useQuery('history.page', () => ({
  filter: filter.value,
  after: starts.value.at(-1),
}))
</script>

<template>
  <div class="page">
    <div class="row head">
      <h1>{{ t('nav.history') }}</h1>
      <HistoryTotals :filter />
      <form class="row" @submit.prevent="router.push(`/history/${wanted}`)">
        <input
          v-model.number="wanted"
          class="jump"
          type="number"
          min="1"
          required
          :aria-label="t('history.number')"
          :placeholder="t('history.number')"
        />
        <button>{{ t('common.open') }}</button>
      </form>
    </div>
    <HistoryFilters v-model="filter" />
    <ProblemNote :text="problem" />
    <div v-if="page" class="rounds">
      <HistoryRow v-for="row in page.rows" :key="row.number" :row :seat="filter.seat" />
      <p v-if="!page.rows.length" class="empty-note">
        {{ t(Object.keys(filter).length ? 'history.noMatch' : 'history.empty') }}
      </p>
    </div>
    <div v-if="page && !page.rows.length && !Object.keys(filter).length" class="row centre">
      <SampleButton />
    </div>
    <ExportButtons v-if="page?.rows.length" :filter />
    <PageTurner v-model="starts" :next="page?.more ? page.rows.at(-1)?.number : undefined" />
  </div>
</template>

<style scoped>
.page {
  gap: 12px;
}

.head {
  gap: 8px 12px;
}

h1 {
  margin-right: 20px;
}

.jump {
  width: 160px;
}

.centre {
  justify-content: center;
}

.rounds {
  display: grid;
  gap: 5px;
}
</style>
