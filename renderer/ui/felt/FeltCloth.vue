<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { t } from '../words/words.ts'

// Bound as a style, it would be set again at each key.
const cloth = useTemplateRef('cloth')
watchPostEffect(() => cloth.value?.style.setProperty('--changed', `'${t('felt.changed')}'`))
</script>

<template>
  <div ref="cloth" class="cloth"><slot /></div>
</template>

<style scoped>
/* Flat colours: whatever lies under a seat is painted again at each key. */
.cloth {
  --cloth: #12503d;
  --print: #cfe3d9;
  --ring: #6fa08d;

  position: relative;
  isolation: isolate;
  overflow: clip;
  background: #2a1b15;
  color: var(--ink);
}

/* The rail is what shows above the cloth. The seats' plates stand on it. */
.cloth::before {
  content: '';
  position: absolute;
  inset: 42px -12% 0;
  z-index: -1;
  border-top: 2px solid #b8924a;
  border-radius: 50% 50% 0 0 / var(--curve, 0) var(--curve, 0) 0 0;
  background: var(--cloth);
}

.cloth :deep([data-tone='pay']) {
  --fill: var(--pay);
  --on-fill: #06210f;
}

.cloth :deep([data-tone='take']) {
  --fill: var(--take-fill);
  --on-fill: #fff;
}

.cloth :deep([data-tone='push']) {
  --fill: #dfe5e1;
  --on-fill: #15201b;
}

.cloth :deep([data-tone='refund']) {
  --fill: #2c62a0;
  --on-fill: #fff;
}

.cloth :deep([data-tone='owes']) {
  --fill: #33290b;
  --on-fill: var(--gold);
}

.cloth :deep([data-tone='plain']) {
  --fill: #0b3226;
  --on-fill: var(--ink);
}

.cloth :deep([data-mark]) {
  position: relative;
}

/* A dot on what the last key did, and a word on what was keyed again. */
.cloth :deep([data-mark])::after {
  content: '';
  position: absolute;
  top: var(--dot-inset, -7px);
  right: var(--dot-inset, -7px);
  width: 15px;
  height: 15px;
  border: 2px solid var(--night);
  border-radius: 8px;
  background: #7fdcff;
}

/* A lens. */
.cloth :deep([data-mark='camera'])::after {
  width: 19px;
  border-width: 1px;
  border-radius: 4px;
  background: radial-gradient(circle, #7fdcff 2.5px, var(--night) 3px 5px, #7fdcff 5.5px);
}

.cloth :deep([data-mark='changed'])::after {
  content: var(--changed);
  top: calc(var(--dot-inset, -7px) - 5px);
  right: 50%;
  width: auto;
  padding: 0 2px;
  border-width: 1px;
  border-radius: 4px;
  background: #ffb454;
  color: #2e1700;
  font-size: 11px;
  font-weight: 700;
  letter-spacing: -0.04em;
  line-height: 13px;
  text-transform: none;
  white-space: nowrap;
  translate: 50%;
}
</style>
