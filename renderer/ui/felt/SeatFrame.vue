<script setup lang="ts">
import type { Seat } from '#core/round/seat.ts'
import { t } from '../words/words.ts'

defineProps<{ seat: Seat; name?: string; empty?: boolean; current?: boolean; pickable?: boolean }>()
defineEmits<{ pick: [] }>()
</script>

<template>
  <div
    class="seat"
    :class="{ empty, current }"
    role="group"
    :aria-label="t('common.seat', { seat })"
    :data-seat="seat"
  >
    <button
      v-if="pickable"
      class="whole"
      :aria-label="t('table.pickSeat', { seat })"
      @click="$emit('pick')"
    />
    <div class="who">
      <b>{{ seat }}</b>
      <span class="one-line" :title="name">{{ name ?? (empty ? t('table.openSeat') : '') }}</span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.seat {
  --card: 50px;

  container-type: size;
  position: relative;
  display: flex;
  flex-direction: column;
  height: 326px;
  border-radius: 12px;
  background: var(--seat);
}

.empty {
  outline: 1px dashed #5d8a79;
  outline-offset: -1px;
  background: none;
  color: #c3d8ce;
}

.current {
  box-shadow: 0 0 0 3px var(--gold);
}

.whole {
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: none;
}

.who {
  display: flex;
  flex: none;
  align-items: center;
  gap: 7px;
  height: 34px;
  padding: 0 8px;
  font-size: 15px;
  font-weight: 600;
}

b {
  display: grid;
  flex: none;
  place-content: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: #2b463c;
}

.current b {
  background: var(--gold);
  color: #1d1704;
}
</style>
