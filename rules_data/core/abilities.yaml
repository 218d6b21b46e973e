# Abilities of the core book and its supplements, by Attribute.
source: core
abilities:
  Brawl: {<<: &str {attribute: Strength}, summary: "Fighting with fists, feet and holds."}
  Might: {<<: *str, common: true, summary: "Lifting, shoving and breaking things."}
  Throwing: {<<: *str, aliases: [Throw], summary: "Hurling knives, grenades or cars at a target."}

  Archery: {<<: &dex {attribute: Dexterity}, summary: Shooting bows and crossbows.}
  Athletics: {<<: *dex, common: true, used_for: Dodge, summary: "Dodging, climbing, jumping and sport."}
  Drive: {<<: *dex, aliases: [Driving], summary: "Handling cars, bikes and trucks."}
  Firearms: {<<: *dex, summary: "Shooting pistols, rifles and shotguns."}
  Gunnery: {<<: *dex, summary: Firing weapons mounted on a vehicle.}
  Heavy Weapons: {<<: *dex, summary: "Firing launchers, flamethrowers and the like."}
  Legerdemain: {<<: *dex, summary: Sleight of hand and picking pockets.}
  Martial Arts: {<<: *dex, summary: Unarmed fighting by skill more than muscle.}
  Melee: {<<: *dex, summary: "Fighting with blades, clubs and whatever is to hand."}
  Pilot: {<<: *dex, aliases: [Piloting], summary: Handling aircraft and boats.}
  Ride: {<<: *dex, aliases: [Riding], summary: Staying on a mount and guiding it.}
  Stealth: {<<: *dex, summary: Hiding and moving unheard.}

  Endurance:
    <<: &sta {attribute: Stamina, bracket: note, free: 3 * nova, common: true}
    summary: Keeping going without rest, air or food.
  Resistance: {<<: *sta, summary: "Withstanding pain, poison and disease."}

  Artillery: {<<: &per {attribute: Perception}, summary: Landing shells on a distant target.}
  Awareness: {<<: *per, common: true, party: true, summary: Spotting what is around you.}
  Investigation: {<<: *per, summary: Searching for clues and following them up.}
  Navigation: {<<: *per, summary: "Finding the way by map, stars or instruments."}

  Academics:
    attribute: Intelligence
    bracket: field
    summary: Scholarship in one field of the humanities.
    examples: [History, Law, Literature, Philosophy, Politics, Religion]
  Analysis: {<<: &int {attribute: Intelligence}, summary: Drawing conclusions from a mass of data.}
  Bureaucracy: {<<: *int, summary: Getting results out of offices and officials.}
  Computer: {<<: *int, aliases: [Computers], npc_ability: Finesse, summary: "Using, programming and hacking computers."}
  Demolitions: {<<: *int, aliases: [Demolition], summary: Setting and defusing explosives.}
  Engineering:
    attribute: Intelligence
    bracket: field
    summary: Designing, building and mending in one field.
    examples: [Aerospace, Civil, Electronics, Mechanical, Robotics, Weapons]
  Gambling: {<<: *int, summary: Playing the odds and spotting a cheat.}
  Intrusion: {<<: *int, npc_ability: Finesse, summary: Getting past locks and alarms.}
  Linguistics: {<<: *int, aliases: [Languages], summary: Languages beyond your own.}
  Medicine: {<<: *int, summary: "First aid, diagnosis and surgery."}
  Occult: {<<: *int, summary: "Lore of myths, cults and magic."}
  Science:
    attribute: Intelligence
    bracket: field
    summary: Theory and research in one science.
    examples: [Biology, Chemistry, Genetics, Geology, Mathematics, Physics]
  Survival: {<<: *int, summary: Living off the land and tracking across it.}
  Tradecraft: {<<: *int, summary: "A spy's routine of drops, covers and codes."}

  Arts:
    attribute: Wits
    bracket: field
    summary: Making works in one art.
    aliases: [Art]
    examples: [Film, Painting, Photography, Sculpture, Writing]
  Biz: {<<: &wit {attribute: Wits}, aliases: [Business], summary: "Deals, markets and running a firm."}
  Meditation: {<<: *wit, summary: Stilling the mind to rest or focus.}
  Rapport: {<<: *wit, summary: Reading what people feel and mean.}
  Shadowing: {<<: *wit, summary: "Tailing someone, or shaking a tail."}
  Tactics: {<<: *wit, summary: Directing a fight as it unfolds.}
  Weave: {<<: *wit, summary: Shaping eufiber into clothes.}

  Disguise: {<<: &app {attribute: Appearance}, summary: Passing as somebody else.}
  Intimidation: {<<: *app, aliases: [Intimidate], npc_ability: Power, summary: Scaring people into giving way.}
  Style: {<<: *app, summary: Dressing and carrying yourself for effect.}

  Diplomacy: {<<: &man {attribute: Manipulation}, summary: Bringing opposed sides to terms.}
  Hypnosis: {<<: *man, summary: Leading a willing subject into a trance.}
  Interrogation: {<<: *man, summary: Getting answers from the unwilling.}
  Seduction: {<<: *man, summary: Winning people through desire.}
  Streetwise: {<<: *man, summary: Knowing the underworld and its ways.}
  Subterfuge: {<<: *man, summary: "Lying well, and catching others at it."}

  Animal Training: {<<: &cha {attribute: Charisma}, summary: Calming and teaching animals.}
  Carousing: {<<: *cha, summary: Making friends over a long night out.}
  Command: {<<: *cha, summary: Giving orders that get followed.}
  Etiquette: {<<: *cha, summary: The right manners for any company.}
  Instruction: {<<: *cha, summary: Teaching what you know.}
  Perform:
    attribute: Charisma
    bracket: field
    summary: Holding an audience in one kind of performance.
    aliases: [Performance]
    examples: [Acting, Comedy, Dance, Music, Oratory, Singing]
