"""A Profession: which Abilities are its own, and what they get for that."""

from collections.abc import Mapping
from typing import NamedTuple

from aberrant_cli.model.character import Entry
from aberrant_cli.model.names import normalize
from aberrant_cli.model.rules.catalogue import CatalogueMatch
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.module_settings import setting_value
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.trait import Trait, Traits, count_items


class ProfessionAbilities(NamedTuple):
    profession: Trait
    required: tuple[tuple[str, tuple[Trait, ...]], ...]  # each as the table words it, with those that fit
    studies: tuple[tuple[Entry, tuple[Trait, ...]], ...]  # the further ones that Expertise opens

    @property
    def own(self) -> dict[str, Trait]:
        return {each.title: each for _, abilities in self.required for each in abilities}

    @property
    def studied(self) -> dict[str, Trait]:
        own = self.own
        return {
            each.title: each for _, abilities in self.studies for each in abilities if each.title not in own
        }

    def covers(self, title: str) -> bool:
        return title in self.own or title in self.studied


def _fits(ability: Trait, wanted: CatalogueMatch) -> bool:
    return ability.row.name == wanted.row.name and normalize(wanted.bracket) in ("", normalize(ability.label))


def _fitting(wording: str, traits: Traits, rules: Ruleset) -> tuple[Trait, ...]:
    wanted = [match for each in wording.split(" or ") if (match := rules.tables["abilities"].find(each))]
    return tuple(
        each
        for each in traits["abilities"]
        if normalize(each.title) == normalize(wording) or any(_fits(each, match) for match in wanted)
    )


def profession_abilities(traits: Traits, rules: Ruleset) -> ProfessionAbilities | None:
    if not traits["profession"]:
        return None
    profession = traits["profession"][0]
    return ProfessionAbilities(
        profession,
        tuple((each, _fitting(each, traits, rules)) for each in profession.row.abilities),
        tuple((each, _fitting(each.name, traits, rules)) for each in profession.entry.studies),
    )


def _specialties(abilities: Mapping[str, Trait]) -> int:
    return sum(count_items(each.entry.specialties) for each in abilities.values())


def free_specialties(
    professional: ProfessionAbilities, scope: Scope, rules: Ruleset, more: int = 0, on: str = ""
) -> tuple[int, int]:
    """Returns how many free specialties are given, and how many are used if the Ability `on` gets `more`."""
    settings, studied = rules.profession_rules, professional.studied
    for_studies = setting_value(settings.study_specialties, scope) if studied else 0
    in_studies = _specialties(studied) + (more if on in studied else 0)
    in_own = _specialties(professional.own) + (more if on in professional.own else 0)
    anywhere = in_own + max(0, in_studies - for_studies)
    used = min(in_studies, for_studies) + min(anywhere, settings.specialties)
    return settings.specialties + for_studies, used


def specialty_is_free(
    professional: ProfessionAbilities, ability: str, after: int, scope: Scope, rules: Ruleset
) -> bool:
    """Returns whether a specialty is free when it follows `after` others in the same purchase."""
    before, now = (
        free_specialties(professional, scope, rules, more, ability)[1] for more in (after, after + 1)
    )
    return now > before


def rerolls_tens(traits: Traits, ability: str, scope: Scope, rules: Ruleset) -> bool:
    professional = profession_abilities(traits, rules)
    return bool(
        professional
        and professional.covers(ability)
        and setting_value(rules.profession_rules.rerolls_tens, scope)
    )
