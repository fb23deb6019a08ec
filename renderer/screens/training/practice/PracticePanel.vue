<script setup lang="ts">
import { computed } from 'vue'
import { hundredths } from '#core/money/money.ts'
import { wordHint } from '#locales/records/practice.ts'
import CardPad from '#renderer/ui/cards/CardPad.vue'
import { wordHolder } from '#renderer/ui/camera/notices.ts'
import { bounceFilter } from '#renderer/ui/keys/bounce.ts'
import ChipPile from '#renderer/ui/money/ChipPile.vue'
import AskPad from '#renderer/ui/questions/AskPad.vue'
import { t } from '#renderer/ui/words/words.ts'
import { cardsIn, type Dealing, DUTY_KEYS, type Sitting, STOP_KEY, type View } from './sitting.ts'

/** Under the felt: what is asked, if anything, and all that the trainee can do. */
const { sitting, dealing, bet } = defineProps<{
  sitting: Sitting
  view: View
  dealing: Dealing
  bet?: string
}>()

const { asking, stopping, rank, act, undo } = sitting
const { ask } = asking
const { push } = sitting.queue
const dropBounce = bounceFilter()

const title = computed(() => {
  if (ask.value) return asking.title
  return dealing.cards
    ? t('practice.cardsFor', { holder: wordHolder(dealing.cards.holder) })
    : t('practice.yourMove')
})
const hint = computed(() => {
  if (dealing.hint && !stopping.value) return wordHint(t, dealing.hint)
  if (ask.value) return bet ? t('practice.cutHint') : ''
  return t(dealing.cards ? 'hint.card' : 'practice.seatKeys')
})
const stake = computed(() => {
  const place = dealing.scene.places.find(({ seat }) => seat === ask.value?.seat)
  return place?.circles.find((each) => each.bet === bet)?.chips
})
const cut = computed(() =>
  ask.value?.input === 'chips' ? asking.calling.value.picked.map((each) => hundredths(Number(each))) : [],
)
</script>

<template>
  <section class="panel" :aria-label="t('table.entry')" @click.capture="dropBounce">
    <div class="prompt">
      <div aria-live="polite">
        <h2 data-test="prompt">{{ title }}</h2>
        <p :class="dealing.hint && !stopping ? 'told' : 'soft'" data-test="hint">{{ hint }}</p>
      </div>
      <div v-if="stake || cut.length" class="piles">
        <ChipPile v-if="stake" :pile="stake" :chips="view.house.chips" :tall="9" />
        <ChipPile v-if="cut.length" class="cut" :pile="cut.slice(-27)" :chips="view.house.chips" :tall="9" />
      </div>
    </div>
    <AskPad v-if="ask" :asking :push />
    <CardPad
      v-else-if="dealing.cards"
      :used="new Set(cardsIn(dealing))"
      :rank
      @pick="(card) => push(() => act({ type: 'cards', cards: [card] }))"
    />
    <div v-else class="duties">
      <button
        v-for="duty in dealing.duties"
        :key="duty"
        :class="{ primary: dealing.hint?.to === duty }"
        :data-duty="duty"
        @click="$event.detail < 2 && push(() => act({ type: 'duty', duty }))"
      >
        {{ t(`duty.${duty}`) }} <kbd>{{ DUTY_KEYS[duty] }}</kbd>
      </button>
    </div>
    <div class="buttons">
      <button v-if="stopping" @click="push(() => (stopping = false))">
        {{ t('common.cancel') }} <kbd>Esc</kbd>
      </button>
      <button v-else class="stop" @click="push(() => (stopping = true))">
        {{ t('practice.stop') }} <kbd>{{ STOP_KEY }}</kbd>
      </button>
      <button :disabled="!asking.canGoBack && !rank && !dealing.canTakeBack" @click="push(undo)">
        {{ t('table.undo') }} <kbd>⌫</kbd>
      </button>
      <button
        v-if="ask && ask.input !== 'choice'"
        class="primary"
        data-test="main"
        :disabled="!asking.isReady"
        @click="push(() => asking.isReady && asking.enter())"
      >
        {{ t(ask.input === 'chips' ? 'practice.pay' : 'training.answer') }} <kbd>Enter</kbd>
      </button>
    </div>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: 186px / minmax(200px, 1fr) minmax(0, 2.9fr) minmax(150px, 0.8fr);
  gap: 12px;
  padding: 0 12px 8px;
}

.prompt {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  font-size: 15px;
  line-height: 1.25;
}

h2 {
  font-size: 22px;
}

.told {
  color: var(--gold);
  font-weight: 600;
}

.piles {
  --pile: 62px;

  display: flex;
  align-items: end;
  gap: 24px;
  padding: 6px 12px;
  border-radius: var(--radius);
  background: #12503d;
}

.duties {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4px;
  font-size: 20px;
}

.buttons {
  display: grid;
  grid-template-rows: 48px 48px 1fr;
  gap: 4px;
}

.buttons button {
  padding: 0 6px;
}

.stop {
  box-shadow: inset 0 0 0 1px var(--take);
  color: var(--take);
}

@media (width < 1000px) {
  .panel {
    grid-template: minmax(58px, auto) minmax(146px, auto) 44px / minmax(0, 1fr);
    gap: 4px;
    padding: 0 6px 6px;
  }

  .prompt {
    --pile: 40px;

    grid-template: auto / minmax(0, 1fr) auto;
    font-size: 13px;
  }

  .piles {
    --pile: 40px;

    gap: 10px;
    padding: 2px 8px;
  }

  h2,
  .duties {
    font-size: 16px;
  }

  .buttons {
    grid-template: auto / repeat(3, minmax(0, 1fr));
    font-size: 14px;
  }

  .duties button {
    padding: 0 2px;
  }

  kbd {
    display: none;
  }
}
</style>
