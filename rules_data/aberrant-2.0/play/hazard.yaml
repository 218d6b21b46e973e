source: revision
play:
  hard_radiation: {against: Radiation, high_type: aggravated}
