# A mentalist: no Taint, little soak, and a secret.
format: 1
name: Marginalia
profile:
  concept: Court stenographer who began taking down what nobody said
  nature: Judge
  eruption: The ninth hour of a lying witness
secrets:
  case: Knows who really did it, and cannot say how

# Free dots: Mental 7, Social 5, Physical 3. One more Mental dot is 5 bonus points.
attributes:
  Strength: 1
  Dexterity: 3
  Stamina: 2
  Perception: {rating: 4, quality: Insightful}
  Intelligence: {rating: 4, quality: Discerning}
  Wits: 3
  Appearance: 2
  Manipulation: {rating: 4, quality: Persuasive}
  Charisma: 2
# 23 free dots, and 1 bonus point for the specialty.
abilities:
  Awareness: 3
  Investigation: 3
  Academics (Law): 3
  Bureaucracy: 2
  Rapport: 3
  Interrogation: {rating: 3, specialties: [Patient silence]}
  Subterfuge: 3
  Etiquette: 2
  Meditation: 1
backgrounds:
  Cipher: 2
  Contacts (Courthouse): 2
  Node: 2
  Resources: 2                 # the eighth dot is 1 bonus point
willpower: 8                   # 10 bonus points
flaws: {Secret (Reads the jury): 2}   # 2 back

quantum: 3                     # 10 nova points
mega_attributes:
  Perception: {rating: 1, enhancements: [Hyperenhanced Hearing]}   # 3
  Intelligence: {rating: 1, enhancements: [Eidetic Memory]}        # 3
powers:
  Telepathy: {rating: 3, extras: [Surreptitious]}   # 9 + 3
  Mental Blast: 2              # 6
  Domination: 1                # 3
  Psychic Shield: 2            # 2
  Intuition: 1                 # 1
armor: [Reinforced Clothing]
gear: [Stenotype, Earplugs that do not help]
