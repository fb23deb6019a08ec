<script setup lang="ts" generic="T">
defineProps<{
  label: string
  options: readonly T[]
  word: (option: T) => string
  /** Words for choosing none. */ none?: string
}>()

const chosen = defineModel<T | undefined>({ required: true })
</script>

<template>
  <label class="field">
    {{ label }}
    <select v-model="chosen">
      <option v-if="none" :value="undefined">{{ none }}</option>
      <option v-for="(option, index) in options" :key="index" :value="option">{{ word(option) }}</option>
    </select>
  </label>
</template>
