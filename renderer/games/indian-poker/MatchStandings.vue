<script setup lang="ts">
import type { Standing } from '#core/games/indian-poker/play/standings.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import { SEATS } from '#core/round/seat.ts'
import { t } from '#renderer/ui/words/words.ts'

defineProps<{ standings: readonly Standing[] }>()
</script>

<template>
  <ol
    :class="standings.length > SEATS.length ? 'lines' : 'tiles'"
    :aria-label="t('indian.standings')"
    tabindex="0"
    data-test="standings"
  >
    <li v-for="({ place, seat, name, gain, stack, leaver }, index) in standings" :key="index">
      <b class="place" :class="{ first: place === 1 }">{{ t('indian.place', { place }) }}</b>
      <span class="one-line name">{{ name ?? t('common.seat', { seat }) }}</span>
      <b>{{ showSigned(gain) }}</b>
      <small v-if="leaver" class="soft">{{ t('indian.left') }}</small>
      <small v-else class="soft one-line stack-of">{{ t('indian.stack') }} {{ showAmount(stack) }}</small>
    </li>
  </ol>
</template>

<style scoped>
ol {
  max-width: 66cqw;
  overflow: auto;
  margin: 0;
  padding: 0;
  font-size: 15px;
}

li {
  border-radius: var(--radius);
  background: var(--seat);
}

.first {
  color: var(--gold);
}

.tiles {
  display: flex;
  gap: 6px;
}

.tiles li {
  display: grid;
  flex: none;
  width: 88px;
  padding: 6px 4px;
  text-align: center;
}

.tiles .place {
  font-size: 30px;
}

/* Leavers can make more than a row of tiles holds. */
.lines {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 3px;
  width: 66cqw;
  max-height: calc(100cqh - 366px);
}

.lines li {
  display: flex;
  align-items: baseline;
  gap: 6px;
  padding: 1px 8px;
}

.lines .place {
  flex: none;
  padding-right: 6px;
  border-right: 1px solid var(--faint);
}

.lines .name {
  flex: 1;
}

.lines small {
  flex: none;
}

.lines .stack-of {
  display: none;
}
</style>
