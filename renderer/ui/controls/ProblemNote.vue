<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <p v-if="text" class="problem" role="alert">{{ text }}</p>
</template>
