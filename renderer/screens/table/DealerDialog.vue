<script setup lang="ts">
import { onMounted, onUnmounted, ref } from 'vue'
import AppDialog from '#renderer/ui/controls/AppDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import { hearDealerKey } from '#renderer/ui/desk/picking-dealer.ts'
import { digitOf, type Key } from '#renderer/ui/keys/key.ts'
import { closeAfter, useKeys } from '#renderer/ui/keys/listen.ts'
import NameField from '#renderer/ui/people/NameField.vue'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { withLeave } from '#renderer/ui/service/test-leave.ts'
import { t } from '#renderer/ui/words/words.ts'

const emit = defineEmits<{ close: [] }>()

const service = useService()
const { problem, run } = useAction()
const { roster, dealer } = service.table.setup
const newName = ref('')
const typed = ref('')

/** Every number has the same length, so that the last digit picks without an Enter. */
const numbers = roster.map((_, index) => String(index + 1).padStart(String(roster.length).length, '0'))

function pick(name: string): Promise<void> {
  return run(async () => {
    const change = (): Promise<void> => service.command('table.dealer', name)
    await (name === service.table.test?.name ? change() : withLeave('dealer', change))
    emit('close')
  })
}

function hear(key: Key): void {
  if (key.name === 'Undo' || key.name === 'Escape') emit('close')
  if (digitOf(key) === undefined) return
  typed.value += key.name
  const name = roster[numbers.indexOf(typed.value)]
  if (name) closeAfter(pick(name))
  if (name || !numbers.some((number) => number.startsWith(typed.value))) typed.value = ''
}

useKeys(hear, { inDialog: true })
onMounted(() => (hearDealerKey.value = hear))
onUnmounted(() => (hearDealerKey.value = null))
</script>

<template>
  <AppDialog :title="t('table.whoDeals')" :width="680" @close="$emit('close')">
    <div v-if="roster.length" class="fields">
      <button
        v-for="(name, index) in roster"
        :key="name"
        class="trainee"
        :aria-pressed="name === dealer"
        @click="pick(name)"
      >
        <kbd>{{ numbers[index] }}</kbd> <span class="one-line">{{ name }}</span>
      </button>
    </div>
    <form class="row add" @submit.prevent="newName && pick(newName)">
      <NameField
        v-model="newName"
        class="grow"
        :label="t(roster.length ? 'table.addDealer' : 'table.firstDealer')"
      />
      <button class="primary" :disabled="!newName">{{ t('common.add') }}</button>
      <button type="button" @click="$emit('close')">{{ t('common.close') }}</button>
    </form>
    <ProblemNote :text="problem" />
  </AppDialog>
</template>

<style scoped>
.trainee {
  justify-content: flex-start;
}

.add {
  align-items: start;
}

/* Level with the field, below its label. */
.add > button {
  margin-top: 24px;
}
</style>
