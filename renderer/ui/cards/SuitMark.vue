<script setup lang="ts">
import type { Suit } from '#core/cards/card.ts'

defineProps<{ suit: Suit }>()

// Drawn, because fonts disagree about suit symbols and some turn them into emoji.
const SHAPES: Readonly<Record<Suit, string>> = {
  s: 'M12 1C9 6 2.5 9.5 2.5 14.5a4.7 4.7 0 0 0 8.5 2.8c-.2 2.7-1.2 4.3-3 5.7h8c-1.8-1.4-2.8-3-3-5.7a4.7 4.7 0 0 0 8.5-2.8C21.5 9.5 15 6 12 1z',
  h: 'M12 23C9 17.5 1.5 13.5 1.5 7.5A5.4 5.4 0 0 1 12 5.7a5.4 5.4 0 0 1 10.5 1.8C22.5 13.5 15 17.5 12 23z',
  d: 'M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12q5-5 9-11.5z',
  c: 'M12 1a5 5 0 0 0-4.1 7.9A5 5 0 1 0 11 16.2c-.1 3.3-1.1 5.2-3 6.8h8c-1.9-1.6-2.9-3.5-3-6.8a5 5 0 1 0 3.1-7.3A5 5 0 0 0 12 1z',
}
</script>

<template>
  <svg viewBox="0 0 24 24" width="1em" height="1em" aria-hidden="true">
    <path :d="SHAPES[suit]" fill="currentColor" />
  </svg>
</template>
