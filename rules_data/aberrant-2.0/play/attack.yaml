source: revision
play:
  range_increments:
    bands:
      short: {increments: 1, difficulty: 0}
      medium: {increments: 2, difficulty: 2}
      long: {increments: 4, difficulty: 4}
      extreme: {increments: 8, difficulty: 6}
