<script setup lang="ts">
import { computed } from 'vue'
import { canMuck } from '#core/games/holdem-bonus/play/legal.ts'
import { t } from '#renderer/ui/words/words.ts'
import { isSamePlace, slotsOf } from '../keying/cursor.ts'
import { nameSeat, pick, toggleMuck } from '../keying/moves.ts'
import type { Dealing } from './dealing.ts'

/** Finger-sized ways into the current seat's bets, whose rows on the felt are too small to tap. */
const { dealing } = defineProps<{ dealing: Dealing }>()

const { desk, at, seat, tap } = dealing

const tabs = computed(() =>
  slotsOf(desk.felt, seat.value).flatMap((slot) =>
    slot.kind === 'card'
      ? []
      : [{ slot, label: t(`bet.${slot.kind === 'amount' ? slot.bet : slot.street}`) }],
  ),
)
const facts = computed(() => (seat.value && !desk.felt.voided ? desk.felt.seats[seat.value] : undefined))
</script>

<template>
  <div v-if="seat" class="tabs" role="group" :aria-label="t('table.changeSeat', { seat })">
    <button
      v-for="{ slot, label } in tabs"
      :key="label"
      :aria-pressed="isSamePlace(at, slot)"
      @click="tap(pick(slot))"
    >
      {{ label }}
    </button>
    <button
      v-if="facts && canMuck(facts)"
      class="muck"
      :aria-pressed="facts.mucked"
      @click="tap(toggleMuck(seat))"
    >
      {{ t('table.muck') }} <kbd>M</kbd>
    </button>
    <button v-else-if="desk.nameSeat" @click="tap(nameSeat(seat))">
      {{ t('common.name') }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: grid;
  grid-template-columns: repeat(6, minmax(var(--target), 1fr));
  gap: 3px;
}

button {
  padding: 0;
  background: var(--surface);
  color: var(--soft);
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}

.muck {
  grid-column: 6;
  gap: 2px;
  background: var(--raised);
  color: var(--ink);
  font-weight: 700;
}

@container console (width < 1280px) {
  .tabs {
    grid-template-columns: repeat(3, 1fr);
    gap: 2px;
  }

  .muck {
    grid-area: 2 / 3;
  }

  kbd {
    display: none;
  }

  button {
    font-size: 13px;
  }
}
</style>
