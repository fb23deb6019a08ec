<script setup lang="ts">
import type { Seat } from '#core/round/seat.ts'
import { STAKES_PRESETS } from '#core/table/settings.ts'
import BetCircle from '#renderer/ui/felt/BetCircle.vue'
import CardSpot from '#renderer/ui/felt/CardSpot.vue'
import SeatBanner from '#renderer/ui/felt/SeatBanner.vue'
import SeatFrame from '#renderer/ui/felt/SeatFrame.vue'
import SeatStatus from '#renderer/ui/felt/SeatStatus.vue'
import type { Mark } from '#renderer/ui/felt/tones.ts'
import type { SpotView } from '#renderer/ui/felt/views.ts'
import { fitting } from '#renderer/ui/words/width.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { SeatView } from './seat-view.ts'

/** One place at the table. Its chips are practice chips, whatever the table's own are. */
defineProps<{
  seat: Seat
  name?: string
  current?: boolean
  pickable?: boolean
  nameable?: boolean
  hasButton: boolean
  mark?: Mark
  spot: SpotView
  /** Absent for an empty seat. */
  view?: SeatView
}>()
defineEmits<{ pickSeat: []; pickPlayer: [] }>()
</script>

<template>
  <SeatFrame
    :seat
    :name
    :empty="!view"
    :current
    :pickable
    :nameable
    @pick="$emit('pickSeat')"
    @pick-player="$emit('pickPlayer')"
  >
    <span v-if="hasButton" class="marker" role="img" :aria-label="t('indian.button')" data-test="button"
      >D</span
    >
    <template v-if="view">
      <CardSpot class="held" :spot="{ ...spot, mark }" :label="t('indian.card', { seat })" />
      <SeatStatus :text="view.status" />
      <div class="circles">
        <BetCircle
          v-for="circle in view.circles"
          :key="circle.name"
          :circle
          :chips="STAKES_PRESETS.plain.chips"
        />
      </div>
      <SeatBanner v-bind="view.banner" />
      <p
        v-for="([label, value], index) in view.figures"
        :key="label"
        class="figure"
        :style="fitting(...view.figures.map((each) => each.join('   ')))"
      >
        {{ label }}
        <b :data-test="index === view.figures.length - 1 ? 'stack' : undefined">{{ value }}</b>
      </p>
    </template>
  </SeatFrame>
</template>

<style scoped>
.held {
  --card: 64px;

  margin-top: 3px;
}

.marker {
  position: absolute;
  top: 80px;
  left: calc(50% + 36px);
  width: 30px;
  border-radius: 50%;
  background: var(--paper);
  box-shadow: 0 2px 0 #8d948f;
  color: var(--night);
  font-size: 18px;
  font-weight: 800;
  line-height: 30px;
  text-align: center;
}

.circles {
  --circle: 54px;

  display: flex;
  gap: 12px;
  margin-bottom: 3px;
}

.figure {
  display: flex;
  justify-content: space-between;
  width: min(var(--room) - 16px, 140px);
  color: var(--print);
  font-size: round(down, min(17px, min(var(--room) - 16px, 140px) / var(--ems)), 1px);
  line-height: 21px;
  white-space: nowrap;
}

.figure:nth-of-type(2) {
  margin-top: 3px;
}

b {
  color: var(--ink);
}
</style>
