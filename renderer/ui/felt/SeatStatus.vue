<script setup lang="ts">
import { fitting } from '../words/width.ts'

/** The line under a seat's cards. A `reminder` asks something of the dealer, and a `stamp` puts the seat out of play. */
defineProps<{ text: string; kind?: 'reminder' | 'stamp' }>()
</script>

<template>
  <p class="status" :class="kind" :style="fitting(text)">{{ text }}</p>
</template>

<style scoped>
.status {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  max-width: calc(var(--room) + 6px);
  height: 28px;
  margin: 1px 0;
  font-size: round(down, clamp(13px, var(--room) / var(--ems), 17px), 1px);
  font-weight: 600;
  line-height: 14px;
  text-align: center;
}

.reminder,
.stamp {
  height: 21px;
  margin: 4px 0 5px;
  padding: 0 5px;
  border-radius: 5px;
  white-space: nowrap;
}

.reminder {
  border: 1px solid var(--gold);
  color: var(--gold);
  font-size: round(down, clamp(13px, (var(--room) - 10px) / var(--ems), 15px), 1px);
}

.stamp {
  padding: 0 12px;
  background: var(--ink);
  color: var(--night);
  font-size: 16px;
  font-weight: 800;
  text-transform: uppercase;
}
</style>
