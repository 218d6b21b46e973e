# The nine Attributes in their three groups. The examples are Qualities.
source: core
attribute_groups:
  Physical: {summary: "Strength, Dexterity and Stamina: what the body can do."}
  Mental: {summary: "Perception, Intelligence and Wits: what the mind can do."}
  Social: {summary: "Appearance, Manipulation and Charisma: sway over others."}

attributes:
  Strength:
    <<: &physical {group: Physical, free: 1, bracket: note}
    summary: Muscle, for lifting and for damage in close combat.
    aliases: [Str]
    npc_ability: Power
    examples: [Brawny, Robust, Stout, Well-Built, Wiry]
  Dexterity:
    <<: *physical
    summary: Agility and aim; it feeds most attacks, Initiative and speed.
    aliases: [Dex]
    npc_ability: Finesse
    examples: [Athletic, Coordinated, Fast, Flexible, Graceful, Nimble, Steady]
  Stamina:
    <<: *physical
    summary: Toughness and staying power; the base of natural soak.
    aliases: [Sta, Stm, Stam]
    npc_ability: Resistance
    examples: [Determined, Enduring, Energetic, Resilient, Tenacious, Unflagging]
  Perception:
    <<: &mental {group: Mental, free: 1, bracket: note}
    summary: Noticing things, and aiming the powers that sense.
    aliases: [Per, Perc]
    npc_ability: Finesse
    examples: [Astute, Insightful, Intuitive, Observant, Patient]
  Intelligence:
    <<: *mental
    summary: Reasoning, memory and learning.
    aliases: [Int]
    npc_ability: Power
    examples: [Bookworm, Bright, Clear-Headed, Discerning, Pragmatic, Rational]
  Wits:
    <<: *mental
    summary: Thinking fast under pressure; it feeds Initiative.
    aliases: [Wit]
    npc_ability: Finesse
    examples: [Clever, Creative, Cunning, Ingenious, Level-Headed, Shrewd]
  Appearance:
    <<: &social {group: Social, free: 1, bracket: note}
    summary: Looks and bearing, whether lovely or frightening.
    aliases: [App]
    npc_ability: Finesse
    examples: [Alluring, Exotic, Imposing, Luminous, Pleasant, Sensual]
  Manipulation:
    <<: *social
    summary: Steering people into doing what you want.
    aliases: [Man, Manip]
    npc_ability: Finesse
    examples: [Authoritative, Cunning, Devious, Persuasive, Witty]
  Charisma:
    <<: *social
    summary: Being liked, trusted and followed.
    aliases: [Cha]
    npc_ability: Power
    examples: [Charming, Cool, Eloquent, Genial, Polite]
