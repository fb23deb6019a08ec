<script setup lang="ts">
import { RouterLink } from 'vue-router'
import TabbedPage from '#renderer/ui/controls/TabbedPage.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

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
