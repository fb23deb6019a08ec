<script setup lang="ts">
import ScaledBox from '../controls/ScaledBox.vue'
</script>

<template>
  <!-- A whole felt within a page, however narrow: a seat that had slid out of sight would pass for empty. -->
  <div class="picture">
    <ScaledBox :width="960" :height="380" only="shrink">
      <ScaledBox :width="1326" :height="515" only="grow"><slot /></ScaledBox>
    </ScaledBox>
  </div>
</template>

<style scoped>
.picture {
  height: clamp(min(380px, 54vw), min(100vh - 236px, 54vw), 590px);
  overflow: hidden;
  border-radius: 12px;
}
</style>
