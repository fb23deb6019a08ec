<script setup lang="ts">
import { type Drill, DRILLS, SKILL_OF } from '#core/games/drills.ts'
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
      <span
        >{{ drill ? t(`drill.${drill}`) : t('training.mixed') }} <kbd>{{ digit }}</kbd></span
      >
      <small v-if="drill" class="soft">{{ t(`skill.${SKILL_OF[drill]}`) }}</small>
    </button>
  </div>
</template>

<style scoped>
.drills {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  grid-auto-rows: clamp(80px, 22vh, 260px);
  gap: 10px;
  font-size: 20px;
}

button {
  flex-direction: column;
}

small {
  font-size: 14px;
  font-weight: 400;
}

@media (width < 900px) {
  .drills {
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: 76px;
    font-size: 16px;
  }
}
</style>
