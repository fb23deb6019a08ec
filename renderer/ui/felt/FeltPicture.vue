<script setup lang="ts">
import ScaledBox from '../controls/ScaledBox.vue'
</script>

<template>
  <!-- A whole felt within a page. On a phone it keeps a size that can be read, and slides sideways. -->
  <div class="window" tabindex="0">
    <div class="picture">
      <ScaledBox :width="960" :height="380" only="shrink">
        <ScaledBox :width="1326" :height="515" only="grow"><slot /></ScaledBox>
      </ScaledBox>
    </div>
  </div>
</template>

<style scoped>
.window {
  overflow: auto hidden;
  border-radius: 12px;
}

.picture {
  min-width: 720px;
  height: clamp(380px, min(100vh - 236px, 54vw), 590px);
}
</style>
