<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { personNamed, searchNames, type Spelling } from '#core/school/names.ts'
import { useQuery } from '../service/query.ts'
import { useService } from '../service/store.ts'
import { t } from '../words/words.ts'

/** A name, typed or picked. Typing searches everyone, and a known person's name is put as they go by it. */
const { offer, except } = defineProps<{
  label: string
  /** Whom to offer before anything is typed. Signers are a list of their own. */
  offer?: 'class' | 'players' | 'signers'
  except?: readonly string[]
  required?: boolean
}>()
const name = defineModel<string>({ required: true })

const MOST_FOUND = 8
const MOST_PLAYERS = 14

const service = useService()
/** A trainee's own device has one name. */
const isOwn = service.role === 'trainee'
const { data: names } = useQuery('people.names', () => (isOwn ? undefined : null))
/** What was last typed. A pick leaves it alone, so that the buttons stay where they are. */
const search = ref('')
watch(name, (now) => now || (search.value = ''))

const known = computed(() =>
  offer === 'signers'
    ? [...service.table.supervisors, ...(names.value?.signers ?? [])].map((each): Spelling => [each, each])
    : names.value?.spellings,
)
const meant = computed(() => personNamed(name.value, known.value ?? []))

const offered = computed(() => {
  const { roster, players } = service.table.setup
  const usual = {
    class: roster,
    players: [...new Set([...Object.values(players), ...(names.value?.players ?? []), ...roster])].slice(
      0,
      MOST_PLAYERS,
    ),
    signers: names.value?.signers.slice(0, MOST_FOUND) ?? [],
  }
  const found = search.value.trim()
    ? searchNames(search.value, known.value ?? []).slice(0, MOST_FOUND)
    : offer && usual[offer]
  return found?.filter((each) => !except?.includes(each)) ?? []
})
</script>

<template>
  <div class="name-field">
    <label class="field"
      >{{ label
      }}<input
        v-model.trim="name"
        maxlength="40"
        autocomplete="off"
        :required
        :readonly="isOwn"
        @input="search = ($event.target as HTMLInputElement).value"
        @change="name = meant ?? name"
    /></label>
    <div v-if="!isOwn && (offered.length || (search && known))" class="names" data-test="names">
      <!-- The field keeps the focus, so that Enter still sends the form. -->
      <button
        v-for="each in offered"
        :key="each"
        type="button"
        :aria-pressed="each === meant"
        @mousedown.prevent
        @click="name = each"
      >
        <span class="one-line">{{ each }}</span>
      </button>
      <small v-if="name && known && !meant" class="soft">{{ t('people.newName', { name }) }}</small>
    </div>
  </div>
</template>

<style scoped>
.name-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.names {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
  min-height: var(--target);
  max-height: calc(3.5 * var(--target) + 18px);
  overflow-y: auto;
}

/* Set apart from the buttons that act. */
button {
  max-width: 100%;
  border: 1px solid var(--line);
  border-radius: var(--target);
  background: none;
  font-weight: 500;
}
</style>
