<script setup lang="ts">
import ClassListForm from './ClassListForm.vue'
import EveryoneBox from './EveryoneBox.vue'
import SupervisorsBox from './SupervisorsBox.vue'
</script>

<template>
  <div class="columns">
    <SupervisorsBox />
    <ClassListForm />
  </div>
  <EveryoneBox />
</template>
