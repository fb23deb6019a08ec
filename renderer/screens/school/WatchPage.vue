<script setup lang="ts">
import { useRoute } from 'vue-router'
import WatchedTable from './WatchedTable.vue'

const route = useRoute()
</script>

<template>
  <WatchedTable
    v-if="route.params.table"
    :key="String(route.params.table)"
    :table="Number(route.params.table)"
  />
</template>
