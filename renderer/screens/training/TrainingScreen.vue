<script setup lang="ts">
import TabbedPage from '#renderer/ui/controls/TabbedPage.vue'

const TABS = {
  '/training/home': 'home.title',
  '/training/practice': 'practice.title',
  '/training/drills': 'training.drills',
  '/training/test': 'training.test',
  '/training/exams': 'exam.title',
  '/training/class': 'training.class',
  '/training/rules': 'training.rules',
} as const
</script>

<template>
  <TabbedPage title="nav.training" :tabs="TABS" />
</template>
