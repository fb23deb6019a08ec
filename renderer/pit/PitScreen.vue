<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useService } from '../shared/service/store.ts'
import TabbedPage from '../shared/TabbedPage.vue'
import { t } from '../shared/words.ts'

const service = useService()

const TABS = {
  '/pit/shift': 'pit.shift',
  '/pit/reports': 'pit.reports',
  '/pit/settings': 'pit.settings',
  '/pit/people': 'pit.people',
  '/pit/activity': 'pit.activity',
} as const
</script>

<template>
  <TabbedPage title="nav.pit" :tabs="TABS">
    <p v-if="!service.table.supervisors.length" class="caution screen-only">
      {{ t('access.unprotected') }} <RouterLink to="/pit/people">{{ t('access.add') }}</RouterLink>
    </p>
  </TabbedPage>
</template>
