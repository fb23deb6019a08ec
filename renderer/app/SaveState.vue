<script setup lang="ts">
import { useService } from '../ui/service/store.ts'
import { t } from '../ui/words/words.ts'

const service = useService()

const SAVE_MARKS = { saved: '✓', saving: '…', unknown: '?', unsaved: '✕' }
</script>

<template>
  <span class="saved" :class="service.saveState" :aria-busy="service.isWriting" data-test="save-state">
    {{ SAVE_MARKS[service.saveState] }} {{ t(`app.${service.saveState}`) }}
  </span>
</template>

<style scoped>
@media (width < 700px) {
  span.saved {
    width: auto;
    margin-left: auto;
    font-size: 11px;
  }

  /* While all is well, a phone has no room to say so. */
  span.saved:not(.saving, .unknown, .unsaved) {
    display: none;
  }
}

.saved {
  flex: none;
  width: 104px;
  border-radius: 6px;
  color: var(--soft);
  text-align: center;
}

.unknown {
  color: var(--gold);
  font-weight: 700;
}

.unsaved {
  background: var(--take-fill);
  color: #fff;
  font-weight: 700;
}
</style>
