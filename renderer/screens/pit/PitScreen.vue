<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import TabbedPage from '#renderer/ui/controls/TabbedPage.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const service = useService()

const route = useRoute()

// One table on one laptop shows no trace of a school.
const tabs = computed(() => ({
  ...(service.isSchool && ({ '/pit/floor': 'floor.title' } as const)),
  '/pit/shift': 'pit.shift' as const,
  '/pit/reports': 'pit.reports' as const,
  '/pit/settings': 'pit.settings' as const,
  '/pit/people': 'pit.people' as const,
  ...((service.isSchool || route.path === '/pit/devices') && ({ '/pit/devices': 'devices.title' } as const)),
  '/pit/activity': 'pit.activity' as const,
}))
</script>

<template>
  <TabbedPage title="nav.pit" :tabs>
    <p v-if="!service.table.supervisors.length" class="caution screen-only">
      {{ t('access.unprotected') }} <RouterLink to="/pit/people">{{ t('access.add') }}</RouterLink>
    </p>
  </TabbedPage>
</template>
