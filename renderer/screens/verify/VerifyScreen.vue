<script setup lang="ts">
import TabbedPage from '#renderer/ui/controls/TabbedPage.vue'

const TABS = {
  '/verify/hand': 'verify.hand',
  '/verify/sheet': 'verify.sheet',
  '/verify/ledger': 'verify.ledger',
} as const
</script>

<template>
  <TabbedPage title="nav.verify" :tabs="TABS" />
</template>
