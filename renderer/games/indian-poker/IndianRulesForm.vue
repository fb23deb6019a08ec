<script setup lang="ts">
import { MAX_CHIPS, MAX_ROUNDS, ON_EXPOSURE, type Rules } from '#core/games/indian-poker/play/rules.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import { t } from '#renderer/ui/words/words.ts'

const rules = defineModel<Rules>({ required: true })

const MOST = { ante: MAX_CHIPS, bet: MAX_CHIPS, startingStack: MAX_CHIPS, rounds: MAX_ROUNDS }
</script>

<template>
  <div class="fields">
    <label v-for="(max, key) in MOST" :key class="field"
      >{{ t(`setting.${key}`) }}<input v-model.number="rules[key]" type="number" min="1" :max required
    /></label>
  </div>
  <p v-if="rules.startingStack < rules.ante + rules.bet" class="caution">
    {{ t('indian.short', { amount: rules.ante + rules.bet }) }}
  </p>
  <ChoiceField
    v-model="rules.onExposure"
    :label="t('setting.onExposure')"
    :options="ON_EXPOSURE"
    :word="(each) => t(`value.${each}`)"
  />
  <label class="choice"
    ><input v-model="rules.suitsBreakTies" type="checkbox" />{{ t('setting.suitsBreakTies') }}</label
  >
</template>

<style scoped>
.fields {
  --field: 120px;
}
</style>
