source: core
play:
  heal:
    # From the lightest wound. Rows that share a penalty go to the levels at that penalty in turn.
    # Those with none are Incapacitated and what lies past it. A month is 30 days.
    times:
      - {penalty: 0, bashing: 1 hour, lethal: 1 day}
      - {penalty: -1, bashing: 1 hour, lethal: 3 days, verified: false}
      - {penalty: -1, bashing: 1 hour, lethal: 1 week, verified: false}
      - {penalty: -2, bashing: 1 hour, lethal: 2 weeks, verified: false}
      - {penalty: -3, bashing: 3 hours, lethal: 1 month}
      - {penalty: -4, bashing: 6 hours, lethal: 3 months, verified: false}
      - {bashing: 12 hours, lethal: 5 months, verified: false}
    # A level heals as one that is so many rows lighter, and then so many times as fast.
    lighter: 0
    rate: healing_rate
    not_counted: [Regeneration, Healing]
