<script setup lang="ts">
import { ref } from 'vue'
import type { Seat } from '#core/round/seat.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { seat } = defineProps<{ seat: Seat }>()

const service = useService()
const name = ref(service.table.setup.players[seat] ?? '')

async function save(): Promise<void> {
  await service.command('table.name-seat', { seat, name: name.value.trim() || null })
}
</script>

<template>
  <FormDialog :title="t('common.seat', { seat })" :action="t('common.save')" :submit="save">
    <label class="field"
      >{{ t('table.playerName') }}<input v-model="name" maxlength="40" autocomplete="off"
    /></label>
  </FormDialog>
</template>
