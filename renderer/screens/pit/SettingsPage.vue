<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import SettingsForm from './SettingsForm.vue'

const service = useService()
const { data: stored } = useQuery('settings.read', () => null)
</script>

<template>
  <SettingsForm v-if="stored" :stored />
  <div v-if="stored && !service.isSchool" class="row">
    <RouterLink class="button" to="/pit/devices">{{ t('devices.more') }}</RouterLink>
  </div>
</template>
