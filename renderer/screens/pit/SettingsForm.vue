<script setup lang="ts">
import { hashKey } from '@tanstack/vue-query'
import { computed, ref, toRefs, watch } from 'vue'
import { GAME_IDS } from '#core/games/games.ts'
import { CURRENCIES } from '#core/money/format.ts'
import {
  type Settings,
  settingsSchema,
  STAKES_PRESET_NAMES,
  STAKES_PRESETS,
  type StakesPreset,
} from '#core/table/settings.ts'
import { wordSetting } from '#locales/records/activity.ts'
import { screensOf } from '#renderer/games/games.ts'
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import AmountField from '#renderer/ui/money/AmountField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useDraft } from '#renderer/ui/service/draft.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import ChipSetForm from './ChipSetForm.vue'

const { stored } = defineProps<{ stored: Settings }>()

const service = useService()
const { busy, problem, run } = useAction()
const form = useDraft('settings', () => ({ seen: stored, draft: structuredClone(stored) }))
const { seen, draft } = toRefs(form.value)
const saved = ref(false)

const checked = computed(() => settingsSchema.safeParse(draft.value))
const changed = computed(() => JSON.stringify(draft.value) !== JSON.stringify(seen.value))
const overtaken = computed(() => changed.value && hashKey([seen.value]) !== hashKey([stored]))

const mistake = computed(() => {
  const path = checked.value.error?.issues[0]?.path ?? []
  if (path[0] === 'chips') return t('settings.badChips')
  if (path[0] === 'limits') return t('settings.badLimits')
  return path.length > 0 ? t('settings.badValue', { setting: wordSetting(t, path.join('.')) }) : ''
})

function reset(to: Settings): void {
  seen.value = to
  draft.value = structuredClone(to)
}

// A form with nothing unsaved follows changes that are made elsewhere.
watch(
  () => stored,
  () => changed.value || reset(stored),
  { immediate: true },
)

function usePreset(preset: StakesPreset): void {
  Object.assign(draft.value, structuredClone(STAKES_PRESETS[preset]))
}

async function save(): Promise<void> {
  const settings = settingsSchema.parse(draft.value)
  settings.chips.sort((one, other) => one.value - other.value)
  await service.command('settings.save', { seen: seen.value, settings })
  reset(settings)
  saved.value = true
}
</script>

<template>
  <form class="stack" @submit.prevent="checked.success && run(save)">
    <div class="columns">
      <div class="stack">
        <section class="box">
          <h2>{{ t('settings.table') }}</h2>
          <div class="row">
            <button
              v-for="preset in STAKES_PRESET_NAMES"
              :key="preset"
              type="button"
              @click="usePreset(preset)"
            >
              {{ t(`preset.${preset}`) }}
            </button>
          </div>
          <div class="fields">
            <label class="field"
              >{{ t('setting.tableName') }}<input v-model="draft.tableName" maxlength="40"
            /></label>
            <ChoiceField
              v-model="draft.currency"
              :label="t('setting.currency')"
              :options="CURRENCIES"
              :word="(each) => t(`value.${each}`)"
            />
            <template v-for="(limit, bet) in draft.limits" :key="bet">
              <AmountField
                v-for="end in ['min', 'max'] as const"
                :key="end"
                v-model="limit[end]"
                :label="t(`setting.${bet}.${end}`)"
                :currency="draft.currency"
                required
              />
            </template>
            <ChoiceField
              v-model="draft.settling.order"
              :label="t('setting.order')"
              :options="['bonuses-first', 'seat-by-seat'] as const"
              :word="(each) => t(`value.${each}`)"
            />
            <ChoiceField
              v-model="draft.settling.from"
              :label="t('setting.from')"
              :options="[1, 7] as const"
              :word="(seat) => t('common.seat', { seat })"
            />
          </div>
          <AmountField
            v-model="draft.approvalAbove"
            :label="t('settings.approvalAbove')"
            :currency="draft.currency"
          />
          <label class="choice">
            <input v-model="draft.signLateStakesAndVoids" type="checkbox" />{{
              t('settings.signLateStakesAndVoids')
            }}
          </label>
          <label class="field">
            {{ t('settings.cropDays') }}
            <input v-model.number="draft.cropDays" type="number" min="0" max="365" required />
          </label>
        </section>
        <section class="box">
          <h2>{{ t('setting.chips') }}</h2>
          <ChipSetForm v-model="draft.chips" :currency="draft.currency" />
        </section>
      </div>
      <div class="stack">
        <section v-for="game in GAME_IDS" :key="game" class="box">
          <h2>{{ t(`game.${game}`) }}</h2>
          <component :is="screensOf(game).rulesForm" v-model="draft.rules[game]" />
        </section>
      </div>
    </div>
    <div class="bar stack">
      <template v-for="game in GAME_IDS" :key="game">
        <component
          :is="screensOf(game).warnings"
          v-if="checked.data && screensOf(game).warnings"
          :stakes="checked.data"
          :rules="checked.data.rules[game]"
        />
      </template>
      <ProblemNote :text="overtaken && !busy ? t('settings.overtaken') : mistake || problem" />
      <div class="row end">
        <p class="soft grow" role="status">
          {{ t(changed ? 'settings.unsaved' : saved ? 'settings.saved' : 'settings.applies') }}
        </p>
        <button type="button" :disabled="!changed" @click="reset(stored)">{{ t('settings.discard') }}</button>
        <button class="primary" :disabled="!changed || !checked.success">{{ t('common.save') }}</button>
      </div>
    </div>
  </form>
</template>

<style scoped>
.fields {
  grid-template-columns: 1fr 1fr;
}

.bar {
  position: sticky;
  bottom: 0;
  gap: 6px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
  background: var(--night);
}
</style>
