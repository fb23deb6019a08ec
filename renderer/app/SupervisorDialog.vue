<script setup lang="ts">
import { ref } from 'vue'
import { refuse } from '#core/base/refusal.ts'
import { wordRefusal } from '#locales/wording/refusal.ts'
import FormDialog from '../ui/controls/FormDialog.vue'
import NameField from '../ui/people/NameField.vue'
import { useService } from '../ui/service/store.ts'
import { useSupervisor } from '../ui/service/supervisor.ts'
import { t } from '../ui/words/words.ts'

const service = useService()
const supervisor = useSupervisor()
const { supervisors } = service.table

const name = ref(
  supervisors.length === 0 || supervisors.includes(supervisor.lastName)
    ? supervisor.lastName
    : (supervisors[0] ?? ''),
)
const pin = ref('')

async function unlock(): Promise<void> {
  const key = crypto.randomUUID()
  const typed = pin.value.normalize('NFKC')
  pin.value = ''
  const granted = await service.command('access.unlock', { key, name: name.value, pin: typed })
  if (granted === 'wrong-pin') refuse('access.wrong-pin')
  supervisor.grant({ key, name: name.value.trim(), ...granted })
  supervisor.answer?.(true)
}
</script>

<template>
  <FormDialog
    :title="t('access.supervisor')"
    :action="t('access.sign')"
    :submit="unlock"
    :disabled="!name.trim()"
    :width="420"
    @close="supervisor.answer?.(false)"
  >
    <p v-if="supervisor.why" class="caution">{{ wordRefusal(t, supervisor.why) }}</p>
    <p v-if="supervisor.onFloor" role="status">{{ t('floor.asked') }}</p>
    <template v-if="supervisors.length">
      <p v-if="supervisors.length === 1">{{ name }}</p>
      <label v-else class="field">
        {{ t('common.name') }}
        <select v-model="name">
          <option v-for="each in supervisors" :key="each">{{ each }}</option>
        </select>
      </label>
      <label class="field"
        >{{ t('access.pin')
        }}<input v-model="pin" type="password" inputmode="numeric" maxlength="12" autocomplete="off"
      /></label>
    </template>
    <template v-else>
      <p class="soft">{{ t('access.nameOnly') }}</p>
      <NameField v-model="name" :label="t('access.yourName')" offer="signers" />
    </template>
  </FormDialog>
</template>
