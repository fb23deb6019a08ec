<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { type Component, watchPostEffect } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { language, t } from '#renderer/ui/words/words.ts'

const MANUALS = ['dealing', 'camera', 'training', 'supervising', 'rules', 'school'] as const
const PAGES = import.meta.glob<Component>('../../../docs/*.md', { import: 'default' })

const route = useRoute()

// The reference pages are in English only.
const shown = computedAsync(async () => {
  const [name, wanted = language.value] = String(route.params.page).split('.')
  const file = (ending: string): string => `../../../docs/${name}.${ending}`
  const translated = PAGES[file(`${wanted}.md`)]
  return { name, lang: translated ? wanted : 'en', page: await (translated ?? PAGES[file('md')])?.() }
})

watchPostEffect(() => {
  if (shown.value && route.hash) document.getElementById(route.hash.slice(1))?.scrollIntoView()
})
</script>

<template>
  <div class="page">
    <nav class="row screen-only" :aria-label="t('menu.manuals')">
      <RouterLink
        v-for="manual in MANUALS"
        :key="manual"
        :to="`/help/${manual}`"
        class="button"
        :class="{ shown: manual === shown?.name }"
        >{{ t(`help.${manual}`) }}</RouterLink
      >
    </nav>
    <component :is="shown.page" v-if="shown?.page" class="box manual" :lang="shown.lang" />
  </div>
</template>

<style scoped>
.page {
  max-width: 1000px;
}

.button {
  background: none;
  color: var(--soft);
}

.shown {
  background: var(--raised);
  color: var(--gold);
}

.manual {
  line-height: 1.7;
  overflow-wrap: break-word;
  user-select: text;

  & :deep(:is(h2, h3)) {
    margin-top: 14px;
  }

  & :deep(:is(ul, ol)) {
    padding-left: 1.5em;
    list-style: revert;
  }

  & :deep(img) {
    max-width: 100%;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  & :deep(:is(pre, table)) {
    display: block;
    overflow-x: auto;
  }

  & :deep(:is(th, td)) {
    min-width: 6em;
    white-space: normal;
    vertical-align: top;
  }

  & :deep(code) {
    padding: 1px 5px;
    border-radius: 4px;
    background: var(--raised);
  }
}
</style>
