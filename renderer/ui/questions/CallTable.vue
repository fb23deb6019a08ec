<script setup lang="ts">
import type { CallRow } from '#locales/records/review.ts'
import { t } from '../words/words.ts'

/** What was said beside what was right, a call to a row. */
defineProps<{ rows: readonly CallRow[] }>()
</script>

<template>
  <table class="calls">
    <thead>
      <tr>
        <td />
        <th scope="col">{{ t('training.said') }}</th>
        <th scope="col">{{ t('training.wasRight') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, said, right, isRight } in rows" :key="label" :class="{ wrong: !isRight }">
        <th scope="row">{{ label }}</th>
        <td v-if="said === null" class="soft">{{ t('training.notAsked') }}</td>
        <td v-else :class="{ loss: !isRight }">
          <span
            role="img"
            :class="{ gain: isRight }"
            :aria-label="t(isRight ? 'training.right' : 'training.wrong')"
            >{{ isRight ? '✓' : '✕' }}</span
          >
          {{ said }}
        </td>
        <td :class="isRight ? 'soft' : 'gain'">{{ right ?? '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.calls {
  table-layout: fixed;
  line-height: 1.25;
}

.calls :is(th, td) {
  padding: 0.12em 0.4em;
}

.calls th {
  font-size: 0.82em;
}

thead td {
  width: 5.2em;
}

.wrong :is(.loss, .gain) {
  font-weight: 700;
}
</style>
