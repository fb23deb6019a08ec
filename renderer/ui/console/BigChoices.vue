<script setup lang="ts">
export interface Choice {
  readonly label: string
  readonly key: string
  readonly tone?: 'go' | 'stop'
  readonly chosen?: boolean
  readonly disabled?: boolean
  readonly run: () => unknown
}

defineProps<{ choices: readonly Choice[]; lesser?: readonly Choice[] }>()
defineEmits<{ choose: [run: Choice['run']] }>()
</script>

<template>
  <div class="choices">
    <div v-for="(row, size) in { main: choices, lesser }" v-show="row?.length" :key="size" :class="size">
      <button
        v-for="choice in row"
        :key="choice.key || choice.label"
        :data-does="choice.key || undefined"
        :class="choice.tone"
        :disabled="choice.disabled"
        @click="$emit('choose', choice.run)"
      >
        {{ choice.chosen ? '✓ ' : '' }}{{ choice.label }} <kbd v-if="choice.key">{{ choice.key }}</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  gap: 6px;
}

.choices > div {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 6px;
}

.main {
  flex: 1;
  font-size: 28px;
}

.main kbd {
  font-size: 15px;
}

.lesser {
  min-height: 52px;
}

.go {
  background: #1b6e48;
}

.stop {
  background: #3b4743;
}
</style>
