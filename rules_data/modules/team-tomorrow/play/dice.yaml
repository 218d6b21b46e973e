source: team-tomorrow
play:
  roll: {multiple_actions: action + 1, mega_dice_first: true}
