<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { mayOpen } from '../ui/service/reach.ts'
import { t } from '../ui/words/words.ts'
import { SCREENS } from './router.ts'
</script>

<template>
  <nav :aria-label="t('app.screens')">
    <RouterLink
      v-for="screen in SCREENS.filter((each) => mayOpen(`/${each}`))"
      :key="screen"
      :to="`/${screen}`"
      :class="{ here: $route.path.startsWith(`/${screen}`) }"
    >
      {{ t(`nav.${screen}`) }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  align-self: stretch;
}

a {
  display: grid;
  place-content: center;
  min-width: var(--target);
  padding: 0 12px;
  outline-offset: -3px;
  color: var(--soft);
  text-decoration: none;
}

@media (width < 700px) {
  a {
    min-height: var(--target);
    padding: 0 5px;
  }
}

a.here {
  box-shadow: inset 0 -3px var(--gold);
  color: var(--ink);
}
</style>
