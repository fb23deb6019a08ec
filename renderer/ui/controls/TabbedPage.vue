<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { RouterLink, RouterView, useRoute } from 'vue-router'
import type { Key } from '#locales/phrases/catalogue.ts'
import { mayOpen } from '../service/reach.ts'
import { t } from '../words/words.ts'

defineProps<{ title: Key; tabs: Readonly<Record<string, Key>> }>()

const [route, nav] = [useRoute(), useTemplateRef('nav')]
// On a phone the tabs slide, and the chosen one may be out of sight.
watch(
  [() => route.path, nav],
  () => nav.value?.scrollTo({ left: (nav.value.querySelector<HTMLElement>('.here')?.offsetLeft ?? 0) - 80 }),
  { flush: 'post' },
)
</script>

<template>
  <div class="page">
    <div class="row screen-only">
      <h1>{{ t(title) }}</h1>
      <nav ref="nav" class="row" :aria-label="t(title)">
        <RouterLink
          v-for="[to, label] in Object.entries(tabs).filter(([path]) => mayOpen(path))"
          :key="to"
          :to
          class="button"
          :class="{ here: `${$route.path}/`.startsWith(`${to}/`) }"
        >
          {{ t(label) }}
        </RouterLink>
      </nav>
    </div>
    <slot />
    <RouterView />
  </div>
</template>

<style scoped>
h1 {
  margin-right: 16px;
}

.button {
  background: none;
  color: var(--soft);
}

.here {
  background: var(--raised);
  color: var(--gold);
}

/* The header names the screen, and the tabs slide. */
@media (width < 700px) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }

  nav {
    flex-wrap: nowrap;
    gap: 0;
    overflow-x: auto;
    white-space: nowrap;
  }

  .button {
    flex: none;
    padding: 0 10px;
  }
}
</style>
