<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onMounted, ref, useTemplateRef } from 'vue'
import { known } from '#core/base/invariant.ts'

/** Scales what is drawn for at least `width` × `height` to the room that there is, one way only. */
const { width, height, only } = defineProps<{ width: number; height: number; only: 'grow' | 'shrink' }>()

const room = useTemplateRef('room')
const zoom = ref(1)

function measure(): void {
  const { clientWidth, clientHeight } = known(room.value)
  const fit = Math.min(clientWidth / width, clientHeight / height)
  zoom.value = only === 'grow' ? Math.max(fit, 1) : Math.min(fit, 1) || 1
}

onMounted(measure)
useResizeObserver(room, measure)
</script>

<template>
  <div ref="room" class="room">
    <div class="scaled" :style="`zoom: ${zoom}`"><slot /></div>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  height: 100%;
  min-height: 0;
  overflow: hidden;
}

.scaled {
  position: absolute;
  inset: 0;
}
</style>
