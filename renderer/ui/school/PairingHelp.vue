<script setup lang="ts">
import { t } from '../words/words.ts'
</script>

<template>
  <div>
    <details
      v-for="topic in ['warning', 'firewall', 'address'] as const"
      :key="topic"
      :open="topic === 'warning'"
    >
      <summary>{{ t(`join.${topic}`) }}</summary>
      <p class="soft">{{ t(`join.${topic}Means`) }}</p>
    </details>
  </div>
</template>

<style scoped>
summary {
  padding: 11px 0;
  cursor: pointer;
}
</style>
