source: revision
play:
  heal:
    times:
      - {penalty: 0, bashing: 1 hour, lethal: 1 day}
      - {penalty: -1, bashing: 2 hours, lethal: 2 days}
      - {penalty: -2, bashing: 4 hours, lethal: 1 week}
      - {penalty: -4, bashing: 8 hours, lethal: 2 weeks}
      - {bashing: 1 day, lethal: 3 months}
      - {name: Dying, bashing: 1 day, lethal: 3 months}
    lighter: table(mega_stamina, 0, 1, 1, 2, 2, 3)

  medical_care:
    lighter: {competent: 1, expert: 2}
