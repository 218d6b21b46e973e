kind: campaign
name: Harbor Watch
extends: aberrant-2.0
ban: [Eufiber]
