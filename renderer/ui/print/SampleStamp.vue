<script setup lang="ts">
import { t } from '../words/words.ts'
</script>

<template>
  <div class="sample" data-test="sample-stamp">
    <p>{{ t('ledger.samplePrint') }}</p>
    <b>{{ t('ledger.sampleStamp') }}</b>
  </div>
</template>

<style scoped>
@media screen {
  .sample {
    display: none;
  }
}

p {
  margin-bottom: 10px;
  padding: 4px;
  border: 2px solid;
  color: #000;
  font-size: 13px;
  font-weight: 700;
  text-align: center;
}

/* What is fixed is printed on every page. */
b {
  position: fixed;
  inset: 40% 0 auto;
  z-index: 1;
  color: rgb(0 0 0 / 14%);
  font-size: 140px;
  text-align: center;
  rotate: -30deg;
  print-color-adjust: exact;
}
</style>
