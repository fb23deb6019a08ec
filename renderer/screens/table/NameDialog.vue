<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Seat, SEATS } from '#core/round/seat.ts'
import { personNamed } from '#core/school/names.ts'
import FormDialog from '#renderer/ui/controls/FormDialog.vue'
import NameField from '#renderer/ui/people/NameField.vue'
import { useQuery } from '#renderer/ui/service/query.ts'
import { useService } from '#renderer/ui/service/store.ts'
import { t } from '#renderer/ui/words/words.ts'

const { seat } = defineProps<{ seat: Seat }>()

const service = useService()
const { data: names } = useQuery('people.names', () => null)
const { players } = service.table.setup
const name = ref(players[seat] ?? '')
const elsewhere = Object.values(players).filter((each) => each !== name.value)

const person = computed(() => personNamed(name.value, names.value?.spellings ?? []) ?? name.value)
/** A caution and no refusal, since two players who swap seats are renamed one at a time. */
const otherSeat = computed(() => SEATS.find((each) => each !== seat && players[each] === person.value))

async function save(): Promise<void> {
  await service.command('table.name-seat', { seat, name: name.value || null })
}
</script>

<template>
  <FormDialog :title="t('common.seat', { seat })" :action="t('common.save')" :submit="save">
    <NameField v-model="name" :label="t('table.playerName')" offer="players" :except="elsewhere" />
    <p v-if="otherSeat" class="caution" role="status">
      {{ t('people.seatedAlready', { name: person, seat: otherSeat }) }}
    </p>
  </FormDialog>
</template>
