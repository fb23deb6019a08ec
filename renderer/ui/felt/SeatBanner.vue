<script setup lang="ts">
import FitText from '../controls/FitText.vue'

export type Tone = 'pay' | 'take' | 'push' | 'refund' | 'owes' | 'plain'

/** The foot of a seat: what the dealer's hands do there. */
defineProps<{ tone: Tone; text: string; label?: string; current?: boolean }>()
</script>

<template>
  <div class="banner" :class="[tone, { small: label, current }]">
    <small v-if="label">{{ label }}{{ ' ' }}</small>
    <FitText :text="text.toUpperCase()" :size="label ? 20 : 25">{{ text }}</FitText>
  </div>
</template>

<style scoped>
.banner {
  container-type: inline-size;
  display: grid;
  flex: none;
  place-content: center;
  height: 42px;
  padding: 0 6px;
  border-radius: 0 0 12px 12px;
  font-weight: 800;
  text-transform: uppercase;
}

.small {
  height: 38px;
  line-height: 1.05;
  text-align: center;
  margin-bottom: 2px;
  border-radius: 0;
}

small {
  font-size: 11px;
}

.current {
  box-shadow:
    inset 0 0 0 2px var(--gold),
    inset 0 0 0 4px var(--seat);
}

.pay {
  background: var(--pay);
  color: #06210f;
}

.take {
  background: var(--take-fill);
  color: #fff;
}

.push {
  background: var(--push-fill);
}

.refund {
  background: #2c5a8c;
}

.owes {
  background: #3d3415;
  color: var(--gold);
}

.plain {
  color: var(--soft);
  font-weight: 600;
  text-transform: none;
}

.plain > * {
  scale: 0.72;
}
</style>
