<script setup lang="ts">
import { computed } from 'vue'
import type { Settling } from '#core/round/stakes.ts'
import type { Way } from '#core/round/way.ts'
import AppDialog from '#renderer/ui/controls/AppDialog.vue'
import ProblemNote from '#renderer/ui/controls/ProblemNote.vue'
import type { Desk } from '#renderer/ui/desk/desk.ts'
import { closeAfter, useKeys } from '#renderer/ui/keys/listen.ts'
import { useAction } from '#renderer/ui/service/action.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { desk, way } = defineProps<{ desk: Desk<'holdem-bonus'>; way: Way }>()
const emit = defineEmits<{ close: [] }>()

interface Option {
  readonly way: Way
  readonly order?: Settling['order']
}

const OPTIONS: readonly Option[] = [
  { way: 'step-by-step' },
  { way: 'at-showdown', order: 'seat-by-seat' },
  { way: 'at-showdown', order: 'bonuses-first' },
]

const service = useService()
const action = useAction()
const order = computed(() => desk.settings.settling.order)

function choose(option: Option): void {
  const saving = action.run(async () => {
    if (option.order && option.order !== order.value)
      await service.command('settings.settle-order', option.order).finally(service.lock)
    await service.command('table.way', option.way)
    const { dealt, voided } = desk.felt
    if (dealt && !voided && option.way !== way) await desk.enter([{ type: 'keying', way: option.way }])
    emit('close')
  })
  closeAfter(saving)
}

useKeys(
  ({ name }) => {
    const option = OPTIONS[Number(name) - 1]
    if (option) choose(option)
    else if (name === 'Undo' || name === 'Escape') emit('close')
  },
  { inDialog: true },
)
</script>

<template>
  <AppDialog :title="t('way.question')" :width="640" @close="$emit('close')">
    <button
      v-for="(option, index) in OPTIONS"
      :key="index"
      class="option"
      :aria-pressed="option.way === way && (option.order ?? order) === order"
      @click="choose(option)"
    >
      <kbd>{{ index + 1 }}</kbd>
      <span>
        {{ t(`way.title.${option.order ?? 'step-by-step'}`) }}
        <small class="soft">{{ t(`way.about.${option.order ?? 'step-by-step'}`) }}</small>
      </span>
    </button>
    <ProblemNote :text="action.problem.value" />
    <div class="row">
      <p class="soft">{{ t('way.remembered') }}</p>
      <button class="quiet" @click="$emit('close')">{{ t('common.close') }}</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.option {
  justify-content: flex-start;
  gap: 14px;
  padding: 12px 16px;
  font-size: 18px;
  text-align: left;
}

small {
  display: block;
  margin-top: 4px;
  font-size: 15px;
  font-weight: 400;
  line-height: 1.35;
}

p {
  flex: 1;
  font-size: 14px;
}
</style>
