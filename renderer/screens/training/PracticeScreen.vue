<script setup lang="ts">
import { useRoute } from 'vue-router'
import PaperClock from './exams/PaperClock.vue'
import PracticeDesk from './practice/PracticeDesk.vue'

const route = useRoute()
</script>

<template>
  <PracticeDesk v-if="route.params.practice" :id="Number(route.params.practice)" :key="route.path">
    <template #exam="{ whose }"><PaperClock v-bind="whose" /></template>
  </PracticeDesk>
</template>
