<script setup lang="ts">
import type { Hand } from '#core/cards/hand.ts'
import type { CardSlot } from '#core/games/holdem-bonus/play/prompt.ts'
import { wordHand } from '#locales/wording/cards.ts'
import { labelled } from '#locales/wording/text.ts'
import { t } from '#renderer/ui/words/words.ts'
import SpotRow from './SpotRow.vue'
import type { Spot } from './spots.ts'

/** The dealer's cards, in a tray of their own so that they cannot be read as part of the board. */
defineProps<{ spots: readonly Spot[]; hand?: Hand | null }>()
defineEmits<{ pick: [slot: CardSlot] }>()
</script>

<template>
  <figure data-test="dealer">
    <figcaption aria-live="polite">
      {{ t('common.dealer')
      }}<template v-if="hand"
        ><span class="for-readers">{{ labelled(t, '', '') }}</span
        ><b>{{ wordHand(t, hand) }}</b></template
      >
    </figcaption>
    <SpotRow :spots @pick="$emit('pick', $event)" />
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  align-items: center;
  gap: 8px;
  width: min(100%, 360px);
  padding: 7px 10px 5px 14px;
  border: 1px solid #b8924a;
  border-radius: 14px;
  background: #2a1b15;
}

figcaption {
  flex: 1;
  min-width: 0;
  color: #e2d3c8;
  font-size: 15px;
  line-height: 1.2;
}

b {
  display: block;
  color: #fff;
  font-size: clamp(18px, 1.6cqw, 22px);
}

b::first-letter {
  text-transform: uppercase;
}
</style>
