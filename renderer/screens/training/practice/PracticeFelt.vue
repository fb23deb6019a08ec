<script setup lang="ts">
import { gameOf } from '#core/games/games.ts'
import type { Scene } from '#core/practice/scene.ts'
import type { Seat } from '#core/round/seat.ts'
import { wordingOf } from '#locales/games/games.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import PlayingCard from '#renderer/ui/cards/PlayingCard.vue'
import FeltCloth from '#renderer/ui/felt/FeltCloth.vue'
import ChipLegend from '#renderer/ui/money/ChipLegend.vue'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'
import PracticeSeat from './PracticeSeat.vue'

const { sitting } = defineProps<{
  sitting: Pick<Output<'practice.view'>, 'plan' | 'house'>
  scene: Scene
  /** The bet that is being settled. */
  bet?: string
  pickable?: boolean
}>()
defineEmits<{ pick: [seat: Seat] }>()

const { banked } = gameOf(sitting.plan.game)
</script>

<template>
  <FeltCloth class="practice-felt" :style="`--seats: ${scene.places.length}`">
    <div class="seats">
      <PracticeSeat
        v-for="place in scene.places"
        :key="place.seat"
        :place
        :chips="sitting.house.chips"
        :current="place.seat === scene.inHand"
        :bet
        :pickable
        @pick="$emit('pick', place.seat)"
      />
    </div>
    <div class="middle">
      <div class="placard">
        <p>{{ wordingOf(sitting.plan.game).placard(t, sitting.house).join(' · ') }}</p>
        <ChipLegend :chips="sitting.house.chips" />
      </div>
      <template v-if="banked">
        <div class="board" role="group" :aria-label="t('common.board')" data-test="board">
          <PlayingCard v-for="at in 5" :key="at" :card="scene.board[at - 1] ?? null" />
        </div>
        <div class="own" data-test="dealer">
          <p>
            <b>{{ t('common.dealer') }}</b>
            <small>{{ t(scene.closed ? 'practice.closed' : 'practice.open') }}</small>
            <small v-if="scene.burnt">{{ t('practice.burnt', { count: scene.burnt }) }}</small>
            <small v-if="scene.discards.length"
              >{{ t('table.discards') }} <CardRow :cards="scene.discards" :size="16"
            /></small>
          </p>
          <PlayingCard
            v-for="at in 2"
            :key="at"
            :card="scene.dealer[at - 1] ?? null"
            :face-down="scene.dealer[at - 1] === null"
          />
        </div>
      </template>
    </div>
  </FeltCloth>
</template>

<style scoped>
.practice-felt {
  --curve: 22px;

  container-type: inline-size;
  display: grid;
  grid-template-rows: auto 1fr;
}

.seats {
  --seat-width: min(210px, (100cqw - 8px) / var(--seats));

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.middle {
  --card: min(60px, 5.4cqw);

  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 4px 16px;
  padding: 4px 12px 6px;
}

.placard {
  color: var(--print);
  font-size: 14px;
}

.placard:only-child {
  display: grid;
  grid-column: 1 / -1;
  justify-items: center;
}

.board,
.own {
  display: flex;
  align-items: center;
  gap: 6px;
}

.own {
  --card: min(50px, 5cqw);

  justify-self: end;
  padding: 5px 10px;
  border: 1px solid #b8924a;
  border-radius: 14px;
  background: #2a1b15;
}

.own p {
  display: grid;
  min-width: 110px;
  line-height: 1.15;
}

@media (width < 700px) {
  .practice-felt::before {
    inset: 0;
    border: 0;
    border-radius: 0;
  }

  .seats {
    --seat-width: calc((100cqw - 4px) / clamp(2.5, var(--seats), 4));

    padding-top: 2px;
  }

  .middle,
  .own {
    --card: 36px;
  }

  .middle {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 4px;
    padding: 2px 4px;
  }

  .placard {
    grid-area: 2 / 1 / auto / -1;
    font-size: 11px;
  }

  .board,
  .own {
    gap: 2px;
  }

  .own {
    padding: 2px 4px;
    border-radius: 8px;
  }

  .own p {
    min-width: 0;
    font-size: 11px;
  }
}
</style>
