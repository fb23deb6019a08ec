<script setup lang="ts">
import { computed } from 'vue'
import type { Chip } from '#core/money/chips.ts'
import { showAmount, showSigned } from '#core/money/format.ts'
import type { Circle, Place } from '#core/practice/scene.ts'
import { ACTION_ON } from '#core/round/booking.ts'
import { wordRemark } from '#locales/records/practice.ts'
import { wordCode } from '#locales/wording/text.ts'
import PlayingCard from '#renderer/ui/cards/PlayingCard.vue'
import BetCircle from '#renderer/ui/felt/BetCircle.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import SeatStatus from '#renderer/ui/felt/SeatStatus.vue'
import type { Tone } from '#renderer/ui/felt/tones.ts'
import type { CircleView } from '#renderer/ui/felt/views.ts'
import { t } from '#renderer/ui/words/words.ts'

const { place, current, bet } = defineProps<{
  place: Place
  chips: readonly Chip[]
  current: boolean
  /** The bet that is being settled. */ bet?: string
  pickable?: boolean
}>()
defineEmits<{ pick: [] }>()

function tagOf({ ending }: Circle): { tag?: string; tone?: Tone } {
  if (!ending) return {}
  const tone = ACTION_ON[ending.result]
  return { tone, tag: tone === 'pay' ? showSigned(ending.net) : t(`action.${tone}`).toLowerCase() }
}

function viewOf(circle: Circle): CircleView {
  return {
    ...tagOf(circle),
    bet: circle.bet,
    name: wordCode(t, circle.bet === 'bet' ? 'decision' : 'bet', circle.bet),
    pile: circle.chips.length > 0 ? circle.chips : undefined,
    current: current && circle.bet === bet,
    dimmed: !!circle.ending,
  }
}

const isStamped = computed(() => ['void', 'mucked', 'out'].includes(place.says?.kind ?? ''))
</script>

<template>
  <SeatFrame :seat="place.seat" :name="t(`style.${place.style}`)" :current :pickable @pick="$emit('pick')">
    <div class="cards">
      <PlayingCard v-for="(card, at) in place.cards" :key="at" :card :face-down="!card" />
      <b v-if="place.button" class="button-marker" role="img" :aria-label="t('indian.button')">D</b>
    </div>
    <SeatStatus :text="place.says ? wordRemark(t, place.says) : ''" :kind="isStamped ? 'stamp' : undefined" />
    <div class="circles">
      <BetCircle
        v-for="circle in place.circles"
        :key="circle.bet"
        :class="{ fresh: circle.fresh && circle.chips.length > 0 && !circle.ending }"
        :circle="viewOf(circle)"
        :chips
      />
    </div>
    <p class="rail">{{ t('indian.stack') }} {{ showAmount(place.stack) }}</p>
  </SeatFrame>
</template>

<style scoped>
.seat.seat {
  --circle: min((var(--seat-width) - 10px) / 3, 62px);

  padding-bottom: 3px;
}

.cards {
  display: flex;
  align-items: center;
  gap: 4px;
  height: calc(var(--card) * 1.36);
}

.button-marker {
  width: 22px;
  border-radius: 50%;
  background: var(--paper);
  color: var(--night);
  line-height: 22px;
  text-align: center;
}

/* As they are printed on the cloth: two above, and any others below. */
.circles {
  display: grid;
  grid-template-columns: repeat(6, calc(var(--circle) / 2 + 1px));
  justify-items: center;
  row-gap: 4px;
}

.circles > * {
  grid-column: span 2;
}

.circles > :nth-child(-n + 2) {
  grid-column: span 3;
}

/* The player's hand has only just left it. */
.circles > .fresh {
  background: rgb(127 220 255 / 22%);
  box-shadow: 0 0 0 2px #7fdcff;
}

.rail {
  color: var(--print);
  font-size: 12px;
}

/* Four letters of Japanese must fit in the ring. */
@media (width < 1000px) {
  .circles :deep(.name) {
    font-size: round(down, clamp(9px, var(--circle) / 4, 12px), 1px);
  }
}

@media (width < 700px) {
  .seat.seat {
    --circle: min((var(--seat-width) - 6px) / 3, 46px);
    --card: 30px;
    --target: 26px;
  }

  .seat :deep(.plate) {
    margin-bottom: 1px;
    border-radius: 8px;
    background: #2a1b15;
  }

  .seat :deep(.plate .name) {
    font-size: 11px;
  }

  .status {
    height: 18px;
    margin: 0;
    font-size: 12px;
  }

  .circles {
    row-gap: 0;
  }

  .circles :deep(.name) {
    font-size: 9px;
  }

  .rail {
    display: none;
  }
}
</style>
