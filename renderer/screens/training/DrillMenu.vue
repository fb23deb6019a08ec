<script setup lang="ts">
import { type Drill, DRILLS } from '#core/games/drills.ts'
import { digitOf } from '#renderer/ui/keys/key.ts'
import { useKeys } from '#renderer/ui/keys/listen.ts'
import { t } from '#renderer/ui/words/words.ts'

const { disabled } = defineProps<{ disabled: boolean }>()
const emit = defineEmits<{ start: [drill: Drill | null] }>()

const CHOICES = [null, ...DRILLS]

useKeys((key) => {
  const drill = CHOICES[digitOf(key) ?? -1]
  if (drill !== undefined && !disabled) emit('start', drill)
})
</script>

<template>
  <div class="drills">
    <button
      v-for="(drill, digit) in CHOICES"
      :key="digit"
      :class="{ primary: !drill }"
      :disabled
      @click="emit('start', drill)"
    >
      {{ drill ? t(`drill.${drill}`) : t('training.mixed') }} <kbd>{{ digit }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.drills {
  display: grid;
  grid-template-columns: 1fr 1fr;
  grid-auto-rows: 92px;
  gap: 10px;
  font-size: 20px;
}
</style>
