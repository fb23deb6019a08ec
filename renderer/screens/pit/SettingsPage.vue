<script setup lang="ts">
import { useQuery } from '#renderer/ui/service/query.ts'
import SettingsForm from './SettingsForm.vue'

const { data: stored } = useQuery('settings.read', () => null)
</script>

<template>
  <SettingsForm v-if="stored" :stored />
</template>
