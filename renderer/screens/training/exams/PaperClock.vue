<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { showDuration } from '#renderer/ui/words/time.ts'
import { t } from '#renderer/ui/words/words.ts'
import { pathOfPaper, usePaper } from './paper.ts'

/** The time left at the practice table. When the paper ends, it takes the candidate back to it. */
const { exam, name } = defineProps<{ exam: number; name: string }>()

const router = useRouter()
const { paper, left } = usePaper({ exam, name })
watch(paper, (now) => now?.standing === 'sitting' || router.replace(pathOfPaper({ exam, name })))
</script>

<template>
  <b v-if="paper" data-test="time-left">{{ t('test.left', { time: showDuration(left) }) }}</b>
</template>
