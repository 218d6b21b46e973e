# A squad of mooks. Each tier is followed by its traits, the best first.
format: 1
name: Dock thugs
kind: simple-npc
count: 5
attributes: Standard (Physical, Social)   # 3+/3/2
abilities: Tyro (Power, Resistance)       # 2/1/1
health: Mook                              # 1 level, unrolled
specialties: {Physical: Melee}            # the + on Physical
weapons: [Club]
