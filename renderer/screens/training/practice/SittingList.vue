<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { wordPlan } from '#locales/records/practice.ts'
import { showTime } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import type { Output } from '#service/protocol.ts'

defineProps<{ sittings: Output<'class.home'>['sittings'] }>()
</script>

<template>
  <section class="box" data-test="sittings">
    <h2>{{ t('practice.sittings') }}</h2>
    <p v-if="sittings.length === 0" class="soft">{{ t('home.noSittings') }}</p>
    <RouterLink
      v-for="{ id, at, plan, rounds, percent, pace } in sittings"
      :key="id"
      class="button"
      :to="`/training/practice/${id}`"
    >
      <span class="grow"
        ><span class="when">{{ showTime(at, 'short') }}</span>
        {{ wordPlan(t, { ...plan, length: rounds, unit: 'rounds' }) }}</span
      >
      <span v-if="pace" class="when">{{ t('practice.paceShort', { pace }) }}</span>
      <b class="number">{{ percent }}%</b>
    </RouterLink>
  </section>
</template>

<style scoped>
.box {
  gap: 4px;
}

.button {
  font-weight: 400;
}
</style>
