<script setup lang="ts">
import ScaledBox from '../controls/ScaledBox.vue'
import FeltCloth from './FeltCloth.vue'
</script>

<template>
  <ScaledBox :width="1000" :height="478" only="shrink">
    <div class="felt">
      <FeltCloth class="table">
        <div class="seats"><slot name="seats" /></div>
        <div class="middle">
          <div class="left"><slot name="left" /></div>
          <div class="centre"><slot /></div>
          <div class="right"><slot name="right" /></div>
        </div>
      </FeltCloth>
    </div>
  </ScaledBox>
</template>

<style scoped>
.felt {
  container: felt / size;
  height: 100%;
}

.table {
  --curve: 62px;
  --seat-width: calc((100cqw - 6px) / 7);
  --seat-height: 361px;

  display: grid;
  grid-template: var(--seat-height) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  padding: 0 3px;
}

.seats {
  display: flex;
  align-items: start;
}

.seats > :deep(*) {
  contain: size layout style;
  height: var(--seat-height);
}

/* The seats curve round the dealer, as the rail does. */
.seats > :deep([data-seat='1']),
.seats > :deep([data-seat='7']) {
  margin-top: 18px;
}

.seats > :deep([data-seat='2']),
.seats > :deep([data-seat='6']) {
  margin-top: 7px;
}

.seats > :deep([data-seat='3']),
.seats > :deep([data-seat='5']) {
  margin-top: 2px;
}

.middle {
  --card: min(72px, 5.8cqw);

  contain: size layout style;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 20px;
  padding: 8px 12px 0;
}

.left,
.right {
  padding-top: 12px;
}

.right {
  --card: min(56px, 5.4cqw);

  display: grid;
  justify-items: end;
}

@container felt (width < 1250px) {
  .table {
    --seat-height: 351px;
  }
}
</style>
