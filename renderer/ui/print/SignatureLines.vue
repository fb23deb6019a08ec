<script setup lang="ts">
defineProps<{ roles: readonly string[] }>()
</script>

<template>
  <div class="signatures">
    <p v-for="role in roles" :key="role">{{ role }}</p>
  </div>
</template>

<style scoped>
.signatures {
  display: flex;
  gap: 32px;
  padding-top: 34px;
  break-inside: avoid;
}

p {
  flex: 1;
  padding-top: 2px;
  border-top: 1px solid var(--ink);
  color: var(--soft);
}
</style>
