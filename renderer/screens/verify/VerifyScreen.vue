<script setup lang="ts">
import { VERIFY_PAGES } from '#renderer/games/games.ts'
import TabbedPage from '#renderer/ui/controls/TabbedPage.vue'

const TABS = {
  '/verify/hand': 'verify.hand',
  ...Object.fromEntries(VERIFY_PAGES.map(({ path, title }) => [`/verify/${path}`, title])),
  '/verify/ledger': 'verify.ledger',
} as const
</script>

<template>
  <TabbedPage title="nav.verify" :tabs="TABS" />
</template>
