- id: aberrant-validate
  name: aberrant validate
  description: Check the character sheets in a commit, and all of a campaign's when its rules change.
  entry: aberrant pre-commit
  language: python
  files: (?i)\.ya?ml$
  exclude: (^|/)\.  # hidden files and folders, such as .github
  require_serial: true
