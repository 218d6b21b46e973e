# Armor light enough to ask nothing of Strength or Stamina.
source: draft
armor:
  Reinforced Clothing: {lightweight: true}
  Armored T-shirt: {lightweight: true}
