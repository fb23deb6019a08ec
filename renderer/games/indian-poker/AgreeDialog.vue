<script setup lang="ts">
import { ref } from 'vue'
import { parseRules } from '#core/games/indian-poker/play/rules.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'
import IndianRulesForm from './IndianRulesForm.vue'

const service = useService()
const rules = ref(parseRules(service.table.round.rules))

async function save(): Promise<void> {
  await service.command('settings.agree', { game: 'indian-poker', rules: rules.value }).finally(service.lock)
}
</script>

<template>
  <FormDialog :title="t('indian.agree')" :action="t('common.save')" :submit="save" :width="620"
    ><IndianRulesForm v-model="rules"
  /></FormDialog>
</template>
