<script setup lang="ts">
import FeltCloth from './FeltCloth.vue'

/** The part of the table that a question is about: only the `seats` that are taken, and what lies below or `beside` them. */
defineProps<{ seats: number; beside?: boolean }>()
</script>

<template>
  <FeltCloth class="felt-scene" :class="{ beside, full: seats > 5 }">
    <div class="seats"><slot name="seats" /></div>
    <div class="rest"><slot /></div>
  </FeltCloth>
</template>

<style scoped>
.felt-scene {
  --curve: 22px;
  --seat-width: 180px;

  display: grid;
  grid-template-rows: auto 1fr;
  justify-content: center;
  width: 100%;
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
  --card: 64px;

  place-content: center;
  align-items: center;
  gap: 12px 36px;
  padding: 8px 12px 0;
  text-align: center;
}

.beside {
  --seat-width: 220px;

  grid-template: 1fr / auto minmax(0, max-content);
}

.beside .rest {
  padding-top: 52px;
}

@media (width < 700px) {
  .felt-scene {
    --seat-width: 112px;

    grid-template: auto 1fr / minmax(0, 1fr);
  }

  .beside {
    --seat-width: 200px;
  }

  .felt-scene .rest {
    --card: 48px;

    padding-top: 8px;
  }
}
</style>
