<script setup lang="ts">
import type { Seat } from '#core/round/seat.ts'
import { fitting } from '../words/width.ts'
import { language, t } from '../words/words.ts'

/** A seat's plate on the rail, and its part of the cloth. Whatever holds it sets `--seat-width`. */
defineProps<{
  seat: Seat
  name?: string
  /** Nobody is playing here. */
  empty?: boolean
  current?: boolean
  /** All its chips have been moved. */
  settled?: boolean
  pickable?: boolean
  /** Its plate can be tapped too. */
  nameable?: boolean
}>()
defineEmits<{ pick: []; pickPlayer: [] }>()
</script>

<template>
  <div
    class="seat"
    :class="{ open: empty && !name, current }"
    role="group"
    :aria-label="t('common.seat', { seat })"
    :data-seat="seat"
    :data-settled="settled || undefined"
  >
    <button
      v-if="pickable"
      v-memo="[seat, language]"
      class="whole"
      :aria-label="t('table.pickSeat', { seat })"
      @click="$emit('pick')"
    />
    <component
      :is="nameable ? 'button' : 'div'"
      v-memo="[seat, name, empty, settled, nameable, language]"
      class="plate"
      :title="name"
      data-test="plate"
      @click="$emit('pickPlayer')"
    >
      <b class="numeral"
        >{{ seat }}<span v-if="settled" class="tick" role="img" :aria-label="t('felt.settled')"
      /></b>
      <span v-if="name" class="name" :style="fitting(name)">{{ name }}</span>
      <span v-else-if="empty" class="name">{{ t('table.openSeat') }}</span>
      <span v-if="nameable" class="for-readers">{{ t('felt.player', { seat }) }}</span>
    </component>
    <slot />
  </div>
</template>

<style scoped>
.seat {
  --card: 46px;
  --circle: min((var(--seat-width) - 10px) / 3, 54px);
  --room: calc(var(--seat-width) - 14px);

  position: relative;
  isolation: isolate;
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  width: var(--seat-width);
  border-radius: 14px;
  /* What is only to be read lets a tap through to the seat. */
  pointer-events: none;
}

.seat :deep(button) {
  pointer-events: auto;
}

/* A printed line keeps one seat's circles from running into the next one's. */
.seat + .seat {
  background: linear-gradient(#2f6955 0 0) 0 64px / 1px min(220px, 100% - 64px) no-repeat;
}

.seat.current {
  outline: 2px solid var(--gold);
  outline-offset: -2px;
  background: #0a2c21;
}

.whole {
  position: absolute;
  inset: 0;
  z-index: -1;
  border-radius: inherit;
  background: none;
}

.plate {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 5px;
  width: 100%;
  height: var(--target);
  margin-bottom: 7px;
  padding: 0 5px;
  background: none;
  color: inherit;
  font-weight: 600;
}

.numeral {
  flex: none;
  width: 24px;
  border-radius: 50%;
  background: #554036;
  font-size: 16px;
  line-height: 24px;
  text-align: center;
}

.current .numeral {
  background: var(--gold);
  color: #1d1704;
}

[data-settled] .numeral {
  position: relative;
}

[data-settled]:not(.current) .numeral {
  background: #17603f;
}

/* A long name takes a second line before it gets small. */
.name {
  display: -webkit-box;
  overflow: hidden;
  font-size: round(down, clamp(13px, (var(--room) - 28px) / var(--ems, 1), 18px), 1px);
  line-height: 1.2;
  text-align: left;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.open .name {
  color: #b9a89e;
  font-size: 15px;
  font-weight: 400;
}

.tick {
  position: absolute;
  top: -11px;
  right: -1px;
  width: 8px;
  height: 15px;
  border: solid var(--pay);
  border-width: 0 3px 3px 0;
  rotate: 45deg;
}
</style>
