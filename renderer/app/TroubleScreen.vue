<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { Refusal } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import { useService } from '../ui/service/store.ts'
import { language, setLanguage, t } from '../ui/words/words.ts'

const LedgerRecovery = defineAsyncComponent(() => import('./LedgerRecovery.vue'))

defineProps<{ refusal: Refusal }>()

const service = useService()

const RECOVERABLE: readonly Refusal['code'][] = ['ledger.damaged', 'ledger.gone', 'ledger.disturbed']
</script>

<template>
  <main class="stack">
    <div class="row">
      <h1 class="grow">{{ t('app.cannotOpen') }}</h1>
      <button
        class="quiet"
        :lang="language === 'en' ? 'ja' : 'en'"
        @click="setLanguage(language === 'en' ? 'ja' : 'en')"
      >
        {{ t('app.otherLanguage') }}
      </button>
    </div>
    <p class="problem" role="alert">{{ wordRefusal(t, refusal) }}</p>
    <LedgerRecovery v-if="RECOVERABLE.includes(refusal.code)" :refusal />
    <div v-else class="row">
      <button @click="service.refresh()">{{ t('common.retry') }}</button>
    </div>
  </main>
</template>

<style scoped>
main {
  max-width: 760px;
  max-height: 100%;
  margin: auto;
  padding: 14vh 24px 24px;
  overflow: auto;
  overflow-wrap: anywhere;
}
</style>
