<script setup lang="ts">
import { ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { refuse, type Result, unwrap } from '#core/base/refusal.ts'
import ProblemNote from '../ui/controls/ProblemNote.vue'
import PairingHelp from '../ui/school/PairingHelp.vue'
import { useAction } from '../ui/service/action.ts'
import { useService } from '../ui/service/store.ts'
import { language, setLanguage, t } from '../ui/words/words.ts'

const KINDS = /iPhone|iPad|Android|CrOS|Macintosh|Windows|Linux(?!.*Android)/

const route = useRoute()
const service = useService()
const { busy, problem, run } = useAction()
const code = ref('')
/** Null until a class code asks for it. */
const name = ref<string | null>(null)

watch(
  () => route.params.code,
  (scanned) => (code.value = String(scanned ?? '')),
  { immediate: true },
)

async function post(path: string, body: object): Promise<Result<unknown>> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) }).catch(() =>
    refuse('disconnected'),
  )
  return (await response.json()) as Result<unknown>
}

async function join(): Promise<void> {
  const label = KINDS.exec(navigator.userAgent)?.[0]
  const reply = await post('pair', { code: code.value, name: name.value ?? undefined, label })
  if (!reply.ok && reply.refusal.code === 'pairing.name-needed') return void (name.value = '')
  unwrap(reply)
  await post('call', { name: 'table.prefer', input: { language: language.value }, id: crypto.randomUUID() })
  sessionStorage.clear()
  location.replace('/')
}
</script>

<template>
  <main class="page">
    <div class="row">
      <h1 class="grow">{{ t('join.title') }}</h1>
      <button
        class="quiet"
        :lang="language === 'en' ? 'ja' : 'en'"
        @click="setLanguage(language === 'en' ? 'ja' : 'en')"
      >
        {{ t('app.otherLanguage') }}
      </button>
    </div>
    <form class="box" @submit.prevent="run(join)">
      <p>{{ t(route.params.code ? 'join.scanned' : service.ready ? 'join.revoked' : 'join.ask') }}</p>
      <label class="field">
        {{ t('join.code') }}
        <input
          v-model="code"
          class="code"
          maxlength="20"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          required
        />
      </label>
      <label v-if="name !== null" class="field">
        {{ t('access.yourName') }}
        <input v-model.trim="name" maxlength="40" autocomplete="off" required />
      </label>
      <ProblemNote :text="problem" />
      <button class="primary" :aria-busy="busy">{{ t('join.join') }}</button>
    </form>
    <PairingHelp class="box" />
  </main>
</template>

<style scoped>
.page {
  max-width: 560px;
}

.code {
  font-size: 26px;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}
</style>
