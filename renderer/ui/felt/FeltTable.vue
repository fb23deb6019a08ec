<script setup lang="ts">
import ScaledBox from '../controls/ScaledBox.vue'
</script>

<template>
  <ScaledBox :width="1000" :height="515" only="shrink">
    <div class="felt">
      <div class="seats"><slot name="seats" /></div>
      <div class="middle">
        <div class="left"><slot name="left" /></div>
        <div class="centre"><slot /></div>
        <div class="right"><slot name="right" /></div>
      </div>
    </div>
  </ScaledBox>
</template>

<style scoped>
.felt {
  container: felt / size;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  padding: 8px 12px 6px;
  background: radial-gradient(ellipse at 50% 75%, #17604a, #0e3a2c 70%, #0b3024);
  color: var(--ink);
}

/* The seats curve round the dealer, as the table does. */
.seats {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  align-items: start;
  gap: 8px;
}

.seats > :deep(:is(:nth-child(1), :nth-child(7))) {
  margin-top: 16px;
}

.seats > :deep(:is(:nth-child(2), :nth-child(6))) {
  margin-top: 7px;
}

.seats > :deep(:is(:nth-child(3), :nth-child(5))) {
  margin-top: 2px;
}

.middle {
  contain: size layout;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto minmax(200px, 0.56fr);
  align-items: center;
  gap: 16px;
  padding: 4px 8px 0;
}

.centre {
  --card: 68px;

  display: flex;
  gap: 28px;
}

.right {
  display: grid;
  justify-items: end;
}

@container felt (width < 1250px) {
  .seats {
    gap: 5px;
  }

  .middle {
    gap: 10px;
    padding-inline: 0;
  }

  .centre {
    --card: 48px;

    gap: 14px;
  }
}
</style>
