source: revision
play:
  # A failed roll botches when the successes missing and the 1s come to more than `botch_margin`.
  dice: {botch_margin: ability + 1, megas_prevent_botch: false}
  # Several layers hinder every roll of the Attribute groups in `layered_armor_dice`.
  roll: {armor_dice: [Athletics], armor_difficulty: [Endurance], layered_armor_dice: [Physical]}
