<script setup lang="ts">
import { fitting } from '../words/width.ts'
import type { Tone } from './tones.ts'

/** The foot of a seat: what the dealer's hands do there. A long one takes a second line. */
defineProps<{ tone: Tone; text: string; label?: string; current?: boolean; settled?: boolean }>()
</script>

<template>
  <div
    class="banner"
    :class="{ current, settled, blank: !text }"
    :data-tone="tone"
    :style="fitting(`${label ?? ''}${text}`.toUpperCase())"
  >
    <span
      ><small v-if="label">{{ `${label} ` }}</small
      >{{ text }}</span
    >
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: calc(var(--room) + 4px);
  height: 35px;
  margin-top: 2px;
  padding: 0 2px;
  border-radius: 8px;
  background-color: var(--fill);
  color: var(--on-fill);
  font-size: round(down, clamp(15px, (var(--room) - 4px) / var(--ems), 24px), 1px);
  font-weight: 800;
  line-height: 16px;
  text-align: center;
  text-transform: uppercase;
  word-break: keep-all;
}

small {
  margin-right: 2px;
  font-size: 12px;
  line-height: 1;
}

[data-tone='plain'] {
  font-size: round(down, clamp(13px, var(--room) / var(--ems), 16px), 1px);
  font-weight: 600;
  text-transform: none;
}

.blank {
  background: none;
}

.settled:not(.current) {
  background: color-mix(in srgb, var(--fill) 12%, #082a1f);
  color: var(--print);
  font-weight: 600;
}

.current {
  outline: 2px solid var(--gold);
  box-shadow: inset 0 0 0 2px var(--night);
}
</style>
