<script setup lang="ts" generic="Choice extends Numbered">
import { useKeys } from '../keys/listen.ts'

export interface Numbered {
  /** It is the same whichever others are offered, so that it can be learnt. */
  readonly digit: number
  /** Another key that does the same. */
  readonly letter?: string
  readonly label: string
  readonly detail?: string
  readonly chosen?: boolean
  readonly run: () => void
}

/** A dialog's answers: each is a button and a digit. */
const { choices } = defineProps<{ choices: readonly Choice[]; columns: number }>()

useKeys(({ name }) => choices.find(({ digit, letter }) => [String(digit), letter].includes(name))?.run(), {
  inDialog: true,
})
</script>

<template>
  <div class="choices" :style="{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }">
    <button v-for="choice in choices" :key="choice.digit" :aria-pressed="choice.chosen" @click="choice.run">
      <kbd>{{ choice.digit }}</kbd>
      <span>
        <slot :choice />
        {{ choice.chosen ? '✓ ' : '' }}{{ choice.label }}
        <small v-if="choice.detail" class="soft">{{ choice.detail }}</small>
      </span>
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(var(--target), 130px);
  gap: 8px;
  min-height: 0;
}

button {
  justify-content: flex-start;
  gap: 12px;
  font-size: 18px;
  line-height: 1.25;
  text-align: left;
}

kbd {
  padding: 2px 8px;
  font-size: 18px;
}

span {
  min-width: 0;
  overflow-wrap: anywhere;
}

small {
  display: block;
  margin-top: 3px;
  font-size: 15px;
  font-weight: 400;
}
</style>
