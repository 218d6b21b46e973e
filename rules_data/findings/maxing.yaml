kind: campaign
modules: [team-tomorrow]
