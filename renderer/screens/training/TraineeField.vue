<script setup lang="ts">
import { useService } from '#renderer/ui/service/store.ts'

defineProps<{ label: string }>()
const name = defineModel<string>({ required: true })

const service = useService()
</script>

<template>
  <label class="field"
    >{{ label }}<input v-model.trim="name" maxlength="40" autocomplete="off" required
  /></label>
  <div v-if="service.table.setup.roster.length" class="row">
    <button
      v-for="each in service.table.setup.roster"
      :key="each"
      type="button"
      :aria-pressed="each === name"
      @click="name = each"
    >
      {{ each }}
    </button>
  </div>
</template>
