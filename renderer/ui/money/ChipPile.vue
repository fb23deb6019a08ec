<script setup lang="ts">
import { computed } from 'vue'
import type { Pile } from '#core/drills/piles.ts'
import type { Chip } from '#core/money/chips.ts'
import { listed } from '#locales/wording/text.ts'
import { t } from '../words/words.ts'
import { paintOf } from './chip-paint.ts'

/** Chips from the side, `--pile` wide, with no figure on them. Each kind has its own number of spots, as well as its colour. */
const {
  pile,
  chips,
  tall = 6,
} = defineProps<{ pile: Pile; chips: readonly Chip[]; /** The most in one column. */ tall?: number }>()

const kinds = computed(() => chips.toSorted((one, other) => one.value - other.value))
const columns = computed(() => {
  const height = Math.max(Math.ceil(pile.length / Math.min(Math.ceil(pile.length / tall), 3)), 1)
  const styles = pile.map((value) => {
    const kind = kinds.value.findIndex((each) => each.value === value)
    return `${paintOf(kinds.value[kind]?.colour ?? 'grey')} --count: ${(kind % 4) + 1}`
  })
  return Array.from({ length: Math.ceil(pile.length / height) }, (_, at) =>
    styles.slice(at * height, (at + 1) * height),
  )
})
const spoken = computed(() =>
  listed(
    t,
    kinds.value.flatMap(({ value, colour }) => {
      const count = pile.filter((each) => each === value).length
      return count > 0 ? t('practice.pile', { colour: t(`value.${colour}`), count }) : []
    }),
  ),
)
</script>

<template>
  <span class="pile" role="img" :aria-label="spoken" :style="`--columns: ${columns.length}`">
    <span v-for="(column, at) in columns" :key="at" class="column">
      <i v-for="(style, nth) in column" :key="nth" :style />
    </span>
  </span>
</template>

<style scoped>
.pile {
  --thick: round(var(--pile, 40px) * 0.16, 1px);

  display: inline-flex;
  align-items: end;
  gap: 2px;
}

.column {
  display: flex;
  flex-direction: column-reverse;
  width: calc(var(--pile, 40px) * min(1, 1.3 / var(--columns)));
  padding: 1px;
  border-radius: calc(var(--thick) * 0.5);
  background: #06110d;
  gap: 1px;
}

i {
  height: calc(var(--thick) - 1px);
  border-radius: calc(var(--thick) * 0.35);
  background:
    linear-gradient(
        90deg,
        transparent calc(50% - var(--count) * 4.5%),
        var(--spots) 0 calc(50% + var(--count) * 4.5%),
        transparent 0
      )
      0 0 / calc(100% / var(--count)),
    var(--face);
  box-shadow: inset 0 0 0 0.5px rgb(255 255 255 / 35%);
}
</style>
