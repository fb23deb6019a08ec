<script setup lang="ts">
import { useAction } from '../service/action.ts'
import { t } from '../words/words.ts'
import AppDialog from './AppDialog.vue'
import ProblemNote from './ProblemNote.vue'

/** A dialog that closes once `submit` succeeds, and keeps what was typed if it is refused. */
const { submit } = defineProps<{
  title: string
  action: string
  submit: () => unknown
  width?: number
  danger?: boolean
  disabled?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const { busy, problem, run } = useAction()

async function send(): Promise<void> {
  await submit()
  emit('close')
}
</script>

<template>
  <AppDialog :title :width @close="$emit('close')">
    <form class="stack" @submit.prevent="disabled || run(send)">
      <slot />
      <ProblemNote :text="problem" />
      <div class="row end">
        <button type="button" @click="$emit('close')">{{ t('common.cancel') }}</button>
        <button :class="danger ? 'danger' : 'primary'" :disabled :aria-busy="busy">{{ action }}</button>
      </div>
    </form>
  </AppDialog>
</template>
