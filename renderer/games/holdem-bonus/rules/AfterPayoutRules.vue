<script setup lang="ts">
import { AFTER_PAYOUT } from '#core/games/holdem-bonus/play/irregularity-kinds.ts'
import { t } from '#renderer/ui/words/words.ts'
</script>

<template>
  <table data-test="after-payout">
    <tbody>
      <tr v-for="kind in AFTER_PAYOUT" :key="kind">
        <td>{{ t(`afterPayout.${kind}`) }}</td>
        <td class="number">{{ t(`afterPayout.ruling.${kind}`) }}</td>
      </tr>
    </tbody>
  </table>
  <p class="soft">{{ t('afterPayout.otherwise') }}</p>
</template>
