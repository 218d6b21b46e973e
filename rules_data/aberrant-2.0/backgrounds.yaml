# One revised Background and one new.
source: revision
backgrounds:
  Mentor:
    summary: A teacher whose lessons cost less experience.
    details: "{rating} XP back for each full 15 XP spent on what the mentor teaches"
  Sanctum:
    new: true
    summary: A hidden base, from a safehouse to a realm of your own.
    details: "{rating + 2} points among Size, Inhabitants, Defenses and Accessibility; +{rating} difficulty to find"
