<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { wordActivity } from '#locales/records/activity.ts'
import { usePageStarts } from '#renderer/ui/controls/pages.ts'
import PageTurner from '#renderer/ui/controls/PageTurner.vue'
import { whichTable } from '#renderer/ui/school/table-name.ts'
import { useQuery } from '#renderer/ui/service/query.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'

const starts = usePageStarts()
const { data: page } = useQuery('activity.page', () => starts.value.at(-1) ?? null)
</script>

<template>
  <section v-if="page" class="box">
    <table v-if="page.length">
      <thead>
        <tr>
          <th>{{ t('pit.when') }}</th>
          <th>{{ t('pit.who') }}</th>
          <th>{{ t('pit.what') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="activity in page" :key="activity.id">
          <td class="when">
            {{ [showTime(activity.at), whichTable(activity.table)].filter(Boolean).join(' · ') }}
          </td>
          <td class="who">{{ activity.by ?? '–' }}</td>
          <td class="what">
            <RouterLink v-if="activity.details.round" :to="`/history/${activity.details.round}`">{{
              t('common.round', { round: activity.details.round })
            }}</RouterLink>
            {{ activity.details.round ? '·' : '' }} {{ wordActivity(t, activity) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty-note">{{ t('pit.noActivity') }}</p>
    <PageTurner v-model="starts" :next="(page.at(-1)?.id ?? 0) > 1 ? page.at(-1)?.id : undefined" />
  </section>
</template>

<style scoped>
.who {
  min-width: 190px;
}

.what {
  width: 100%;
}

/* On a phone, what happened has a line of its own. */
@media screen and (width < 700px) {
  thead {
    display: none;
  }

  tr {
    display: grid;
    grid-template-columns: 1fr auto;
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }

  td {
    padding: 0;
    border: 0;
  }

  .who {
    min-width: 0;
  }

  .what {
    grid-column: 1 / -1;
  }
}
</style>
