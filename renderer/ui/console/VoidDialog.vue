<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '../controls/FormDialog.vue'
import type { Desk } from '../desk/desk.ts'
import { t } from '../words/words.ts'

const COMMON_REASONS = ['void.misdeal', 'void.exposed', 'void.mistake'] as const

const { desk } = defineProps<{ desk: Desk }>()

const reason = ref('')
</script>

<template>
  <FormDialog
    :title="t('keys.void')"
    :action="t('keys.void')"
    :submit="() => desk.enter([{ type: 'void-round', reason }])"
    :disabled="!reason.trim()"
    :width="540"
    danger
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
