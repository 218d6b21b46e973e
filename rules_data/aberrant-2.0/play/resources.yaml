source: revision
play:
  resources:
    background: Resources
    remarks:
      - It can be tried once a month. After a very costly purchase, the Storyteller may lower Resources for good.
