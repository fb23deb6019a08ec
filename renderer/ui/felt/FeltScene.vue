<script setup lang="ts">
import FeltCloth from './FeltCloth.vue'

/** The part of the table that a question is about: only the `seats` that are taken, and what lies beside or below them. */
defineProps<{ seats: number }>()
</script>

<template>
  <FeltCloth class="part" :class="{ alone: seats === 1, full: seats > 5 }">
    <div class="seats"><slot name="seats" /></div>
    <div class="rest"><slot /></div>
  </FeltCloth>
</template>

<style scoped>
.part {
  --curve: 22px;
  --seat-width: 180px;

  display: grid;
  justify-content: center;
  width: min(100vw - 64px, 960px);
  padding-bottom: 10px;
  border-radius: 12px;
  font-size: 18px;
}

.full {
  --seat-width: 137px;
}

.seats,
.rest {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.rest {
  --card: 56px;

  align-items: center;
  gap: 12px 28px;
  padding: 8px 12px 0;
  text-align: center;
}

.alone {
  --seat-width: 220px;

  grid-template-columns: auto minmax(0, max-content);
}

.alone .rest {
  --card: 64px;

  align-content: center;
  padding-top: 52px;
}
</style>
