- insert:
    - id: dsh-mini-games-panel
      name: dsh-mini-games-panel
