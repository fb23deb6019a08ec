<script setup lang="ts">
import { useTemplateRef } from 'vue'

defineProps<{ accept?: string; primary?: boolean }>()
const emit = defineEmits<{ pick: [file: File] }>()

const field = useTemplateRef('field')

function picked(): void {
  const file = field.value?.files?.[0]
  if (file) emit('pick', file)
  // Otherwise the same file, once mended, could not be picked again.
  if (field.value) field.value.value = ''
}
</script>

<template>
  <button type="button" :class="{ primary }" @click="field?.click()"><slot /></button>
  <input ref="field" type="file" :accept hidden @change="picked" />
</template>
