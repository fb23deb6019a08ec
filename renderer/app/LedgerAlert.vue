<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useLedgerState } from '../ui/ledger/health.ts'
import { t } from '../ui/words/words.ts'

const health = useLedgerState('ledger.health')

const worst = computed(() => {
  const { flaw, loss, backupProblem, secondProblem } = health.value ?? {}
  return loss ? 'loss' : flaw ? 'flaw' : (backupProblem ?? secondProblem) ? 'backup' : null
})
</script>

<template>
  <RouterLink v-if="worst" to="/verify/ledger" data-test="ledger-alert"
    >⚠ {{ t(`health.${worst}`) }}</RouterLink
  >
</template>

<style scoped>
a {
  display: flex;
  flex: none;
  align-items: center;
  min-height: 44px;
  margin: 0 6px;
  padding: 0 10px;
  border-radius: 6px;
  background: var(--take-fill);
  color: #fff;
  font-weight: 700;
  text-decoration: none;
}
</style>
