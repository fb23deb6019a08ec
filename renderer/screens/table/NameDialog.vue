<script setup lang="ts">
import { ref } from 'vue'
import type { Seat } from '#core/round/seat.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { seat } = defineProps<{ seat: Seat }>()

const service = useService()
const name = ref(service.table.setup.players[seat] ?? '')
const elsewhere = Object.values(service.table.setup.players).filter((each) => each !== name.value)

async function save(): Promise<void> {
  await service.command('table.name-seat', { seat, name: name.value || null })
}
</script>

<template>
  <FormDialog :title="t('common.seat', { seat })" :action="t('common.save')" :submit="save">
    <NameField v-model="name" :label="t('table.playerName')" offer="players" :except="elsewhere" />
  </FormDialog>
</template>
