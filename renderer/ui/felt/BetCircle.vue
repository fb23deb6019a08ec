<script setup lang="ts">
import { computed } from 'vue'
import type { Chip } from '#core/money/chips.ts'
import { showAmount } from '#core/money/format.ts'
import { paintOf } from '../money/chip-paint.ts'
import ChipPile from '../money/ChipPile.vue'
import { linesOfDigits, linesOnStake, topOfStake } from '../money/stake-face.ts'
import { fitting } from '../words/width.ts'
import { language, t } from '../words/words.ts'
import type { CircleView } from './views.ts'

/** One betting circle, `--circle` wide, with its chips and a tag under them. */
const { circle, chips } = defineProps<{ circle: CircleView; chips: readonly Chip[]; pickable?: boolean }>()
defineEmits<{ pick: [] }>()

const face = computed(() => {
  const { typed, stake, holds } = circle
  if (typed) return { lines: linesOfDigits(typed) }
  if (stake) return { lines: linesOnStake(stake, language.value), top: topOfStake(stake, chips) }
  return holds === 'unkeyed' ? { lines: ['?'] } : undefined
})

/** What lies here in words and whole figures, for a screen reader. */
function spoken({ holds, stake, tag, tagInFull = tag }: CircleView): string {
  return [
    holds === 'ghost' && t('felt.lastRound'),
    stake && showAmount(stake),
    holds === 'unkeyed' && t('felt.unkeyed'),
    tagInFull,
  ]
    .filter(Boolean)
    .join(' ')
}
</script>

<template>
  <component
    :is="pickable ? 'button' : 'span'"
    class="circle"
    :class="{ current: circle.current, dimmed: circle.dimmed, filled: face || circle.pile }"
    :role="pickable ? undefined : circle.pile ? 'group' : 'img'"
    :aria-label="pickable ? undefined : `${circle.name} ${spoken(circle)}`"
    :aria-description="pickable ? spoken(circle) : undefined"
    :data-bet="circle.bet"
    :data-holds="circle.holds"
    :data-mark="circle.mark"
    @click="$emit('pick')"
  >
    <span class="name" :class="{ 'for-readers': circle.tag && (face || circle.pile) }">{{
      `${circle.name} `
    }}</span>
    <span
      v-if="face"
      class="face"
      :class="{ stake: face.top, piled: face.top?.piled, typed: circle.typed, long: face.lines.length > 1 }"
      :style="fitting(...face.lines) + (face.top ? paintOf(face.top.colour) : '')"
      ><span>{{ face.lines.join('\n') }}</span></span
    >
    <span v-if="circle.pile" class="heap"><ChipPile :pile="circle.pile" :chips /></span>
    <b v-if="circle.tag" class="foot" :data-tone="circle.tone ?? 'plain'" :style="fitting(circle.tag)">{{
      ` ${circle.tag}`
    }}</b>
  </component>
</template>

<style scoped>
/*
 * What stands under the ring takes no height of its own. A grid is slower to lay out, and positioned, each part
 * would be one more layer to walk at every paint.
 */
.circle {
  --dot-inset: -1px;

  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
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

.circle > * {
  flex: none;
}

.name {
  font-size: round(down, clamp(11px, var(--circle) * 0.23, 15px), 1px);
  font-weight: 500;
  line-height: var(--circle);
}

/* Chips cover the circle's name, which then stands under them. */
.filled .name {
  order: 1;
  margin-block: 2px calc(-1em - 2px);
  line-height: 1;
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
  background-color: var(--body);
}

.piled {
  box-shadow: 0 3px 0 color-mix(in srgb, var(--body) 55%, #000);
}

.heap {
  --pile: calc(var(--circle) * 0.76);

  display: flex;
  align-items: end;
  height: var(--circle);
  padding-bottom: calc(var(--circle) * 0.14 + 1px);
}

.dimmed .heap {
  opacity: 0.45;
}

.typed {
  background: var(--night);
  color: var(--gold);
}

[data-holds='unkeyed'] {
  border: 2px dashed var(--print);
}

[data-holds='unkeyed'] .face {
  font-weight: 500;
}

.dimmed .stake {
  --body: color-mix(in srgb, var(--face) 28%, #0b3226);
  --edge: var(--ring);

  color: var(--print);
  font-weight: 600;
}

[data-holds='ghost'] {
  border-color: transparent;
}

[data-holds='ghost'] .face.stake {
  border: 2px dashed var(--ring);
  background: color-mix(in srgb, var(--face) 18%, var(--cloth));
  box-shadow: none;
  color: var(--print);
  font-weight: 500;
}

[data-holds='ghost'] .stake > span,
.stake.long > span {
  background: none;
}

.foot {
  /* Together they cancel its line and its border, or the chips would go off centre. */
  margin-block: -4px -13px;
  padding: 0 0.12em;
  border: 1px solid #0b3226;
  border-radius: 6px;
  background-color: var(--fill);
  color: var(--on-fill);
  font-size: round(down, clamp(12px, var(--circle) * 0.94 / var(--ems), 14px), 1px);
  font-weight: 700;
  letter-spacing: -0.03em;
  line-height: 15px;
}

.dimmed .foot,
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
