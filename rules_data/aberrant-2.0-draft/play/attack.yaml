source: draft
play:
  attack:
    piercing: extra
    traits:
      Aggravated: {levels: ""}
      Disintegration: {levels: ""}
      Electroshock: {range: strength if rating > 1 else 0, endless: true}
      Stun Attack: {levels: ""}
