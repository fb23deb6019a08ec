<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '#core/cards/card.ts'
import { showAmount } from '#core/money/format.ts'
import { wordOption } from '#locales/records/training.ts'
import PlayingCard from '../cards/PlayingCard.vue'
import { isSpoilt } from '../keys/amount-keys.ts'
import ChipFace from '../money/ChipFace.vue'
import { t } from '../words/words.ts'
import type { Asking } from './asking.ts'
import { keyFor, optionsOf } from './calling.ts'

const { asking } = defineProps<{ asking: Asking; push: (work: () => unknown) => void }>()

const { ask, calling } = asking
const picked = computed(() => calling.value.picked)
const options = computed(() => {
  const [quiz, call] = [asking.quiz.value, ask.value]
  if (!quiz || !call) return []
  return optionsOf(quiz, call).map((option, index) => ({
    option,
    key: keyFor(quiz, call, option),
    chip: call.input === 'chips' ? quiz.chips[index] : undefined,
  }))
})
const countOf = (option: string): number => picked.value.filter((each) => each === option).length

const hint = computed(() => ask.value && asking.quiz.value?.hint?.(ask.value))

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '.']
const SCALES = { H: 'training.hundreds', K: 'training.thousands' } as const
</script>

<template>
  <div v-if="ask?.input === 'amount'" class="amount">
    <p>
      <output :class="{ loss: isSpoilt(calling.typed) }" data-test="amount">{{ calling.typed }}</output>
      <span class="soft">{{ hint }}</span>
    </p>
    <div class="digits">
      <button
        v-for="digit in DIGITS"
        :key="digit"
        @click="push(() => ask?.input === 'amount' && asking.press(digit))"
      >
        {{ digit }}
      </button>
      <button
        v-for="(label, key) in SCALES"
        :key
        class="scale"
        :disabled="!calling.typed"
        @click="push(() => calling.typed && asking.press(key))"
      >
        {{ t(label) }} <kbd>{{ key }}</kbd>
      </button>
    </div>
  </div>
  <div
    v-else-if="ask"
    class="options"
    :class="{ many: options.length > 7 || ask.name === 'fault', hands: ask.name.endsWith('hand') }"
  >
    <button
      v-for="{ option, key, chip } in options"
      :key="option"
      :class="ask.input === 'chips' && !chip && option"
      :data-does="chip && option"
      :data-option="option"
      :aria-pressed="ask.input === 'pick' ? picked.includes(option) : undefined"
      @click="push(() => asking.choose(option))"
    >
      <PlayingCard v-if="ask.name === 'five'" :card="option as Card" />
      <template v-else-if="chip"
        ><ChipFace :chip aria-hidden="true" /><span class="for-readers">{{ showAmount(chip.value) }}</span
        >×{{ countOf(option) }}</template
      >
      <template v-else>{{ wordOption(t, ask, option) }}</template>
      <span
        ><kbd>{{ key }}</kbd
        >{{ ask.input === 'pick' && picked.includes(option) ? ' ✓' : '' }}</span
      >
    </button>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 4px;
  font-size: 20px;
}

.many {
  --chip: 38px;

  grid-template-columns: repeat(5, minmax(0, 1fr));
  grid-auto-flow: row;
  font-size: 15px;
}

/* In Japanese, the last two have much the longest names. */
.hands:lang(ja) {
  grid-template-columns: repeat(3, minmax(0, 1fr)) repeat(2, minmax(0, 1.55fr));
  font-size: 14px;
}

button {
  flex-direction: column;
  gap: 3px;
  padding: 2px;
}

.take {
  background: var(--take-fill);
}

.push {
  background: var(--push-fill);
}

@media (width < 700px) {
  .options,
  .hands:lang(ja) {
    --chip: 34px;
    --card: 34px;

    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
    grid-auto-flow: row;
    font-size: 14px;
  }

  .options:has(.chip, [data-card]),
  .options.hands {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    font-size: 13px;
  }

  .options button {
    overflow-wrap: anywhere;
  }

  .options button:has(.chip) {
    flex-direction: row;
  }

  kbd {
    display: none;
  }
}

.amount {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 6px;
}

/* Two rows of five digits, then the point and the keys that end an amount. */
.digits {
  display: grid;
  grid-template: 1fr 1fr / repeat(6, minmax(0, 1fr)) minmax(0, 1.7fr);
  gap: 4px;
  font-size: 22px;
}

.digits > :nth-child(11) {
  grid-area: 1 / 6 / span 2;
}

.digits > :nth-child(12) {
  grid-area: 1 / 7;
}

.digits > :nth-child(13) {
  grid-area: 2 / 7;
}

.scale {
  flex-direction: row;
  gap: 6px;
  font-size: 16px;
}

p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  border-bottom: 2px solid var(--gold);
}

output {
  min-height: 1.2em;
  font-size: 40px;
  line-height: 1.2;
  font-weight: 700;
}
</style>
