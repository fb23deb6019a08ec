<script setup lang="ts">
import { useRoute } from 'vue-router'
import PracticeDesk from './PracticeDesk.vue'

const route = useRoute()
</script>

<template>
  <PracticeDesk v-if="route.params.practice" :id="Number(route.params.practice)" :key="route.path" />
</template>
