<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { ref } from 'vue'

const { width = 480 } = defineProps<{ title: string; width?: number }>()
defineEmits<{ close: [] }>()

/** Once anything is entered, a stray tap beside the dialog does not throw it away. */
const entered = ref(false)
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent
        class="dialog stack"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @input="entered = true"
        @interact-outside="entered && $event.preventDefault()"
      >
        <DialogTitle class="dialog-title">{{ title }}</DialogTitle>
        <slot />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 10;
  background: rgb(0 0 0 / 62%);
}

.dialog {
  position: fixed;
  top: 50%;
  left: 50%;
  z-index: 10;
  max-width: calc(100vw - 24px);
  max-height: calc(100vh - 24px);
  padding: 20px 24px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 14px;
  outline: 0;
  background: var(--surface);
  translate: -50% -50%;
}

.dialog-title {
  font-size: 21px;
}
</style>
