<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { wordActivity } from '#locales/records/activity.ts'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { useFloor } from '#renderer/ui/school/floor.ts'
import { tableName } from '#renderer/ui/school/table-name.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import TableCard from './TableCard.vue'

const { data: floor, problem } = useFloor()
</script>

<template>
  <ProblemNote :text="problem" />
  <div v-if="floor" class="floor">
    <div class="tables">
      <TableCard v-for="table in floor.tables" :key="table.id" :table />
    </div>
    <section class="box">
      <h2>{{ t('floor.news') }}</h2>
      <p v-for="each in floor.news" :key="each.id" class="news">
        <span class="when">{{ showTime(each.at, 'short') }} · {{ tableName(each.table) }}</span>
        <RouterLink v-if="each.details.round" :to="`/history/${each.details.round}`">{{
          wordActivity(t, each)
        }}</RouterLink>
        <span v-else>{{ wordActivity(t, each) }}</span>
      </p>
      <p v-if="floor.news.length === 0" class="soft">{{ t('pit.noActivity') }}</p>
    </section>
  </div>
</template>

<style scoped>
.floor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  align-items: start;
  gap: 14px;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
  gap: 14px;
}

.news {
  display: grid;
  font-size: 14px;
}

.news a {
  color: inherit;
}

@media (width < 950px) {
  .floor {
    grid-template-columns: minmax(0, 1fr);
  }

  /* In one column, a table that is waiting would be out of sight. */
  .calling {
    order: -1;
  }
}
</style>
