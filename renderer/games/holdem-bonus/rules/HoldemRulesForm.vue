<script setup lang="ts">
import {
  BONUS_LINES,
  BONUS_ON_FOLD,
  DEFAULT_RULES,
  MAX_ODDS,
  QUALIFIERS,
  type Rules,
  RULES_PRESETS,
} from '#core/games/holdem-bonus/play/rules.ts'
import { capitalise } from '#locales/wording/text.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import { t } from '#renderer/ui/words/words.ts'
import EdgeFigures from '../odds/EdgeFigures.vue'

const rules = defineModel<Rules>({ required: true })

function toggleTopLine(): void {
  const { bonusPays } = rules.value
  bonusPays.acesVersusAces = bonusPays.acesVersusAces === null ? DEFAULT_RULES.bonusPays.acesVersusAces : null
}

const isPreset = (preset: Rules): boolean => JSON.stringify(preset) === JSON.stringify(rules.value)
const use = (preset: Rules): Rules => (rules.value = structuredClone(preset))
</script>

<template>
  <div class="row">
    <button
      v-for="(preset, name) in RULES_PRESETS"
      :key="name"
      type="button"
      :aria-pressed="isPreset(preset)"
      @click="use(preset)"
    >
      {{ t(`preset.${name}`) }}
    </button>
  </div>
  <div class="fields">
    <ChoiceField
      v-model="rules.anteQualifier"
      :label="t('setting.anteQualifier')"
      :options="QUALIFIERS"
      :word="(each) => capitalise(t(`qualifier.${each}`))"
    />
    <ChoiceField
      v-model="rules.bonusOnFold"
      :label="t('setting.bonusOnFold')"
      :options="BONUS_ON_FOLD"
      :word="(each) => t(`value.${each}`)"
    />
  </div>
  <label class="choice">
    <input type="checkbox" :checked="rules.bonusPays.acesVersusAces !== null" @change="toggleTopLine" />{{
      t('settings.topLine')
    }}
  </label>
  <fieldset class="fields">
    <legend>{{ t('settings.bonusPays') }}</legend>
    <label
      v-for="line in BONUS_LINES.filter((each) => rules.bonusPays[each] !== null)"
      :key="line"
      class="field"
    >
      {{ t(`line.${line}`) }}
      <input v-model.number="rules.bonusPays[line]" type="number" min="1" :max="MAX_ODDS" required />
    </label>
  </fieldset>
  <EdgeFigures :rules />
</template>

<style scoped>
.fields {
  --field: 200px;
}
</style>
