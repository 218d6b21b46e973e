# Where aberrant-2.0-draft differs from the revision.

natural-soak:  # 3 + 5 + 2; (5 + 3) / 2 + 2; the field still counts a Mega dot twice: 3 + 5 + 4 + 6
  sheet: |
    rules: aberrant-2.0-draft
    attributes: {Stamina: 5}
    quantum: 3
    mega_attributes: {Stamina: 2}
    powers: {Force Field: 3}
  show:
    rules: aberrant-2.0-draft
    nova_points: {total: 40, spent: 25}
    soak: {bashing: 10, lethal: 6, aggravated: 0}
    barriers: [{source: Force Field, levels: 18}]
  health: {0: 6, -1: 4, -2: 4, -4: 3}
hardbody:  # 9/6 + 3/3; aggravated 2 x 3 and nothing from Quantum
  sheet: |
    rules: aberrant-2.0-draft
    attributes: {Stamina: 4}
    quantum: 2
    mega_attributes: {Stamina: {rating: 3, enhancements: [Resiliency, Hardbody]}}
  show: {soak: {bashing: 12, lethal: 9, aggravated: 6}}
mega-dots-count-once:  # Initiative 3 + 2 + 2 + 1; run 3 + 12 + 2; sprint 9 + 20 + 2
  sheet: |
    rules: aberrant-2.0-draft
    attributes: {Dexterity: 3, Wits: 2}
    mega_attributes: {Dexterity: 2, Wits: 1}
  show: {initiative: 8}
  figures: {run: 17, sprint: 31}
one-layer: {sheet: "rules: aberrant-2.0-draft\narmor: [Full Riot Gear]", show: {armor_penalty: 2}}
layers-add-one-in-all:  # 2 + 1 + 0, and 1
  sheet: |
    rules: aberrant-2.0-draft
    backgrounds: {Eufiber: 1}
    armor: [Full Riot Gear, Flak Jacket]
  show: {armor_penalty: 4}
baseline-lethal-soak:
  sheet: "rules: aberrant-2.0-draft\nkind: baseline\nattributes: {Stamina: 5}"
  show: {soak: {bashing: 5, lethal: 2, aggravated: 0}}
no-sanctum: {sheet: "rules: aberrant-2.0-draft\nbackgrounds: {Sanctum: 1}", errors: [unknown-name]}
