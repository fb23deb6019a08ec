<script setup lang="ts">
import { computed } from 'vue'
import type { Pile } from '#core/drills/piles.ts'
import type { Chip } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import type { Money } from '#core/money/money.ts'
import { paintOf } from '../money/chip-paint.ts'
import ChipPile from '../money/ChipPile.vue'
import { linesOfDigits, linesOnStake, topOfStake } from '../money/stake-face.ts'
import { fitting } from '../words/width.ts'
import { language, t } from '../words/words.ts'
import type { Mark, Tone } from './tones.ts'

/** One betting circle, `--circle` wide, with its chips and a tag under them. */
const { name, stake, chips, ghost, unkeyed, typed, tag, tagInFull } = defineProps<{
  name: string
  stake?: Money
  /** In place of a stake: chips that the dealer has to read. */
  pile?: Pile
  chips: readonly Chip[]
  /** The stake is the last round's, and is not down yet. */
  ghost?: boolean
  /** There may be chips here that the console has not been told of. */
  unkeyed?: boolean
  /** The digits of an amount that is not yet set. */
  typed?: string
  tag?: string
  /** For a screen reader, where the tag is cut short. */
  tagInFull?: string
  tone?: Tone
  /** The next key goes here. */
  current?: boolean
  settled?: boolean
  mark?: Mark
  pickable?: boolean
}>()
defineEmits<{ pick: [] }>()

const top = computed(() => (stake && !typed ? topOfStake(stake, chips) : undefined))
const lines = computed(() => {
  if (typed) return linesOfDigits(typed)
  return stake ? linesOnStake(stake, language.value) : unkeyed ? ['?'] : []
})
/** What lies here in words and whole figures, for a screen reader. */
const spoken = computed(() =>
  [ghost && t('felt.lastRound'), stake && showAmount(stake), unkeyed && t('felt.unkeyed'), tagInFull ?? tag]
    .filter(Boolean)
    .join(' '),
)
</script>

<template>
  <component
    :is="pickable ? 'button' : 'span'"
    class="circle"
    :class="{ current, settled, ghost, unkeyed, filled: lines.length > 0 || pile }"
    :role="pickable ? undefined : pile ? 'group' : 'img'"
    :aria-label="pickable ? undefined : `${name} ${spoken}`"
    :aria-description="pickable ? spoken : undefined"
    :data-mark="mark"
    @click="$emit('pick')"
  >
    <span class="name" :class="{ 'for-readers': tag && (lines.length > 0 || pile) }">{{ `${name} ` }}</span>
    <span
      v-if="lines.length > 0"
      class="face"
      :class="{ stake: top, piled: top?.piled, typed, long: lines.length > 1 }"
      :style="fitting(...lines) + (top ? paintOf(top.colour) : '')"
      ><span>{{ lines.join('\n') }}</span></span
    >
    <ChipPile v-if="pile" :pile :chips />
    <b v-if="tag" class="foot" :data-tone="tone ?? 'plain'" :style="fitting(tag)">{{ ` ${tag}` }}</b>
  </component>
</template>

<style scoped>
.circle {
  --dot-inset: -1px;

  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  gap: 0;
  width: var(--circle);
  height: var(--circle);
  margin-bottom: 14px;
  padding: 0;
  border: 1px solid var(--ring);
  border-radius: 50%;
  background: none;
  color: var(--print);
  font-variant-numeric: normal;
  line-height: 1;
  white-space: nowrap;
}

.circle:lang(ja) {
  font-feature-settings: 'palt';
}

/* Stacked by the grid. Positioned, each would be one more layer to walk at every paint. */
.circle > * {
  grid-area: 1 / 1;
}

.name {
  font-size: round(down, clamp(11px, var(--circle) * 0.23, 15px), 1px);
  font-weight: 500;
}

/* Chips cover the circle's name, which then stands under them. */
.filled .name {
  align-self: end;
  margin-bottom: calc(-1em - 3px);
  font-size: round(down, clamp(11px, var(--circle) * 0.2, 15px), 1px);
}

.face {
  /* An amount keeps clear of the rim until that would make it hard to read. */
  --fit: clamp(var(--circle) * 0.92 / var(--ems), 14px, var(--circle) * 1.04 / var(--ems));

  display: flex;
  align-items: center;
  justify-content: center;
  width: var(--circle);
  height: var(--circle);
  border-radius: 50%;
  font-size: round(down, min(var(--circle) * 0.46, var(--fit)), 1px);
  font-weight: 800;
  letter-spacing: -0.03em;
  text-align: center;
  white-space: pre;
}

.long {
  font-size: round(down, min(var(--circle) * 0.3, var(--fit)), 1px);
}

.stake {
  --body: var(--face);
  --edge: var(--spots);

  border: 1px solid color-mix(in srgb, var(--body) 55%, #fff);
  background:
    radial-gradient(closest-side, var(--body) 81%, transparent 84%),
    repeating-conic-gradient(from -6.5deg, var(--edge) 0 13deg, var(--body) 14deg 44deg, var(--edge) 45deg);
  color: var(--spots);
}

/* Beside two lines, a spot would be read as a comma. */
.stake.long {
  background: var(--body);
}

/* The amount's band covers the spots beside it, which could pass for a minus. */
.stake > span {
  flex: 1;
  border-radius: 0.3em;
  background: var(--body);
}

.piled {
  box-shadow: 0 3px 0 color-mix(in srgb, var(--body) 55%, #000);
}

.pile {
  --pile: calc(var(--circle) * 0.76);

  align-self: end;
  margin-bottom: calc(var(--circle) * 0.14);
}

.settled .pile {
  opacity: 0.45;
}

.typed {
  background: var(--night);
  color: var(--gold);
}

.unkeyed {
  border: 2px dashed var(--print);
}

.unkeyed .face {
  font-weight: 500;
}

.settled .stake {
  --body: color-mix(in srgb, var(--face) 28%, #0b3226);
  --edge: var(--ring);

  color: var(--print);
  font-weight: 600;
}

.ghost {
  border-color: transparent;
}

.ghost .face.stake {
  border: 2px dashed var(--ring);
  background: color-mix(in srgb, var(--face) 18%, var(--cloth));
  box-shadow: none;
  color: var(--print);
  font-weight: 500;
}

.ghost .stake > span,
.stake.long > span {
  background: none;
}

.foot {
  align-self: end;
  margin-bottom: -14px;
  padding: 0 0.12em;
  border: 1px solid #0b3226;
  border-radius: 6px;
  background: var(--fill);
  color: var(--on-fill);
  font-size: round(down, clamp(12px, var(--circle) * 0.94 / var(--ems), 14px), 1px);
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: 15px;
}

.settled .foot,
.foot[data-tone='plain'] {
  background: #0b3226;
  color: var(--print);
  font-weight: 500;
}

.current {
  border-color: var(--gold);
  box-shadow: 0 0 0 2px var(--gold);
  color: var(--gold);
}
</style>
