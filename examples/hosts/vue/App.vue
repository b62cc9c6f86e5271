<script setup lang="ts">
import 'mini-games-panel';
import type { GameElement } from 'mini-games-panel';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef<GameElement>('game');
const score = ref(0);
</script>

<template>
  <mg-2048 ref="game" seed="lunch" storage-key="lobby" sound @mg-score="score = $event.detail.score" />
  <output>{{ score }}</output>
  <button @click="game?.restart()">New round</button>
  <mini-games-panel :games="['snake', 'tetris']" />
  <footer>The rest of the page</footer>
</template>
