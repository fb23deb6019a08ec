<script setup lang="ts">
import { computed } from 'vue'
import { fiveCards } from '#core/cards/hand.ts'
import { motionOf } from '#core/games/holdem-bonus/play/paying.ts'
import type { Rules } from '#core/games/holdem-bonus/play/rules.ts'
import type { SettledSeat } from '#core/games/holdem-bonus/play/settle.ts'
import type { Settings } from '#core/table/settings.ts'
import { wordWhy } from '#locales/games/holdem-bonus/result.ts'
import { labelled, sentences } from '#locales/wording/text.ts'
import CardRow from '#renderer/ui/cards/CardRow.vue'
import ChipCut from '#renderer/ui/money/ChipCut.vue'
import { t } from '#renderer/ui/words/words.ts'

/** Why a seat ended as it did. With the table's `settings` there is room for both hands and the chips too. */
const { result, rules } = defineProps<{ result: SettledSeat; rules: Rules; settings?: Settings }>()

const why = computed(() =>
  sentences(t, [wordWhy(t, result, 'main', rules), result.line ? wordWhy(t, result, 'bonus', rules) : '']),
)
const payouts = computed(() =>
  [motionOf(result, 'bonus'), motionOf(result, 'main')]
    .filter((motion) => motion?.action === 'pay')
    .filter((motion) => motion !== null),
)
</script>

<template>
  <p v-if="!settings" class="brief" data-test="spotlight" aria-live="polite">
    {{ labelled(t, t('common.seat', { seat: result.seat }), why) }}
  </p>
  <div v-else class="spotlight" data-test="spotlight" aria-live="polite">
    <div v-if="result.showdown" class="hands">
      <figure v-for="(hand, whose) in result.showdown" :key="whose">
        <figcaption>
          {{ whose === 'player' ? t('common.seat', { seat: result.seat }) : t('common.dealer') }}
        </figcaption>
        <CardRow :cards="fiveCards(hand)" :size="26" />
      </figure>
    </div>
    <b v-else>{{ t('common.seat', { seat: result.seat }) }} · {{ t(`outcome.${result.outcome}`) }}</b>
    <p>{{ why }}</p>
    <div class="cuts">
      <span v-for="{ part, amount } in payouts" :key="part">
        {{ t(`part.${part}`) }} <ChipCut :amount :chips="settings.chips" :size="25" />
      </span>
    </div>
  </div>
</template>

<style scoped>
.spotlight {
  display: grid;
  gap: 3px;
  font-size: 14px;
  line-height: 1.15;
}

.brief {
  font-size: 18px;
  line-height: 1.25;
}

@container felt (width < 1250px) {
  .brief {
    font-size: 15px;
  }

  p {
    font-size: 13px;
  }
}

.hands,
.cuts {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
}

figcaption {
  margin-bottom: 1px;
  font-weight: 700;
}

.cuts {
  color: var(--print);
  font-size: 13px;
}

.cuts > span {
  display: flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
</style>
