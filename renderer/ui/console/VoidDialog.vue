<script setup lang="ts">
import { ref } from 'vue'
import type { VoidRound } from '#core/round/void.ts'
import FormDialog from '../controls/FormDialog.vue'
import type { Desk } from '../desk/desk.ts'
import { t } from '../words/words.ts'

const COMMON_REASONS = ['void.misdeal', 'void.exposed', 'void.mistake'] as const

const { desk, handOn } = defineProps<{
  desk: Desk
  /** Takes the void in place of the desk, where there is more to ask before it is recorded. */
  handOn?: (fact: VoidRound) => void
}>()

const reason = ref('')

async function submit(): Promise<void> {
  const fact: VoidRound = { type: 'void-round', reason: reason.value }
  if (handOn) handOn(fact)
  else await desk.enter([fact])
}
</script>

<template>
  <FormDialog
    :title="t('keys.void')"
    :action="t(handOn ? 'table.next' : 'keys.void')"
    :submit
    :disabled="!reason.trim()"
    :width="540"
    :danger="!handOn"
  >
    <p class="soft">{{ t('void.explained') }}</p>
    <label class="field">{{ t('common.reason') }}<input v-model="reason" maxlength="500" /></label>
    <div class="row">
      <button
        v-for="key in COMMON_REASONS"
        :key
        type="button"
        :aria-pressed="reason === t(key)"
        @click="reason = t(key)"
      >
        {{ t(key) }}
      </button>
    </div>
  </FormDialog>
</template>
