source: revision
play:
  gadget: {most_assistants: intelligence + 2 * mega_intelligence + charisma + 2 * mega_charisma}
