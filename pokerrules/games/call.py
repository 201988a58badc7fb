"""The words that a dealer says aloud to call any game, put together from those of its parts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pokerrules.basics.words import capital, counted, listed, money
from pokerrules.games.live_options import acting_on, acts
from pokerrules.games.rounds import round_terms
from pokerrules.games.rules import Rules
from pokerrules.games.usable import usable_cards
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import FIXED, wild_words
from pokerrules.options.declared import DEFAULTS, OPTIONS, value_of
from pokerrules.parts.deal_words import deal_in_words
from pokerrules.parts.effects.prices import costs
from pokerrules.parts.option_words import freak_words, phrase
from pokerrules.parts.shares import Share

_PARTS = {3: "third", 4: "quarter"}


def with_words(rules: Rules) -> Rules:
    """The same rules, with any of the call and the two phrases that their game leaves out."""
    game = rules.game
    words = replace(
        game, call=game.call or call(rules), wild=game.wild or what_is_wild(rules), wins=game.wins or who_wins(rules)
    )
    return rules if game.call and game.wild and game.wins else replace(rules, game=words)


def call(rules: Rules) -> str:
    name = rules.game.name
    parts = (_the_deal, _the_hands, _the_wild_cards, _the_rounds, _the_effects, _the_pot, _the_stakes, _the_fine_print)
    said = dict.fromkeys(sentence for part in parts for sentence in part(rules))
    return " ".join([name if name[-1] in ".!?" else f"{name}.", *said])


def what_is_wild(rules: Rules) -> str:
    """A phrase, to stand under the heading "Wild"."""
    users = _users_of_wild(rules)
    dealt = [effect.what_is_wild for effect in rules.effects if effect.what_is_wild]
    dealt += [
        f"{listed(map(wild_words, wild))} with {counted(len(each.deal.faces), 'card')}"
        for each in rules.rounds
        if (wild := each.recipe.round.get("wild"))
    ]
    said = [each for each in (*dealt, listed(map(wild_words, _wild_throughout(rules)))) if each and users]
    if said and len(users) < len(rules.shares):
        said = [f"{'; '.join(said)}, for {_names(users)} only"]
    said += [f"{listed(map(wild_words, own))} for {share.name}" for share in users if (own := _own_wild(rules, share))]
    return capital("; ".join([*said, *_wild_jokers(rules)]) or "nothing")


def who_wins(rules: Rules) -> str:
    """A phrase, to stand under the heading "Wins"."""
    winners = [_winner(rules, share) + " (if it qualifies)" * share.ranking.has_qualifier for share in rules.shares]
    return capital(_sharing(winners) + ", among those who hold" * rules.is_guts)


def who_takes_the_pot(rules: Rules) -> str:
    """The same as a clause, with no conditions."""
    return _sharing([_winner(rules, share) for share in rules.shares]) + " wins" * (len(rules.shares) == 1)


def _winner(rules: Rules, share: Share) -> str:
    has_a_twin = sum(each.winner == share.winner for each in rules.shares) > 1
    return f"the {share.winner}" + f" for {share.name}" * has_a_twin


def _sharing(winners: list[str]) -> str:
    if len(winners) > 2:
        return f"{listed(winners)} each take a {_PARTS[len(winners)]}"
    return " splits with ".join(winners)


def _names(shares: Iterable[Share]) -> str:
    return listed(share.name for share in shares)


def _by_share(shares: list[Share], words: Callable[[Share], Iterable[str]]) -> Iterator[str]:
    """Clauses about these shares, as sentences. One that is not true of all says whose it is."""
    said: dict[str, list[Share]] = {}
    for share in shares:
        for clause in words(share):
            said.setdefault(clause, []).append(share)
    return (capital(f"for {_names(its)}, " * (its != shares) + f"{clause}.") for clause, its in said.items())


def _the_deal(rules: Rules) -> Iterator[str]:
    if rules.options.pack != DEFAULTS.pack:
        yield f"We use the {PACKS[rules.options.pack].name}."
    yield from deal_in_words(rules.deal, rules.options)
    if shape := rules.layout.shape:
        yield f"The table cards make {shape}."


def _the_hands(rules: Rules) -> Iterator[str]:
    def clauses(share: Share) -> Iterator[str]:
        if (size := share.options.hand_size) != DEFAULTS.hand_size:
            yield f"a hand is {counted(size, 'card')}"

    poker = [share for share in rules.shares if share.ranking.side]
    yield from _by_share(list(rules.shares), lambda share: clauses(share) if share in poker else ())
    yield from usable_cards(rules)
    tableless = [each for each in rules.shares if each.source == "own" and "any" not in each.ranking.sources]
    if tableless and rules.deal.total("table"):
        yield f"For {_names(tableless)}, only your own cards count."
    yield from _by_share(
        [share for share in poker if "freaks" in acting_on(share, rules)],
        lambda share: [f"we count {freak_words(share.options.freaks)}"] if share.options.freaks else (),
    )


def _users_of_wild(rules: Rules) -> list[Share]:
    return [share for share in rules.shares if share.ranking.uses_wild]


def _wild_throughout(rules: Rules) -> tuple[str, ...]:
    return rules.options.wild if rules.recipe.rounds else rules.always_wild


def _own_wild(rules: Rules, share: Share) -> list[str]:
    return [entry for entry in share.options.wild if entry not in rules.always_wild]


def _wild_jokers(rules: Rules) -> list[str]:
    are_wild = any("jokers" in share.ranking.heeds for share in rules.shares)
    return [("the joker", "both jokers")[rules.options.jokers - 1]] if rules.options.jokers and are_wild else []


def _are_wild(entries: Iterable[str], jokers: Iterable[str] = ()) -> str:
    cards = [*map(wild_words, entries), *jokers]
    is_one = len(cards) == 1 and cards != ["both jokers"] and all(len(FIXED[e][1]) == 1 for e in entries if e in FIXED)
    return f"{listed(cards)} {'is' if is_one else 'are'} wild"


def _the_wild_cards(rules: Rules) -> Iterator[str]:
    """Those that are known before the deal."""
    users, jokers = _users_of_wild(rules), _wild_jokers(rules)
    if (entries := _wild_throughout(rules) if users else ()) or jokers:
        yield capital(f"{_are_wild(entries, jokers)}.")
    elif what_is_wild(rules) == "Nothing" and not rules.has_own_ranking:
        yield "Nothing is wild."
    for share in users:
        if own := _own_wild(rules, share):
            yield f"For {share.name}, {_are_wild(own)}."
    if rules.options.jokers and not jokers:
        yield f"The deck has {counted(rules.options.jokers, 'joker')}, worth nothing."


def _the_rounds(rules: Rules) -> Iterator[str]:
    for each in rules.rounds:
        if terms := round_terms(each.recipe):
            yield f"With {counted(len(each.deal.faces), 'card')}, we play {listed(terms)}."


def _the_effects(rules: Rules) -> Iterator[str]:
    users = _users_of_wild(rules)
    yield from (effect.rule for effect in rules.effects if users or not effect.makes_wild)
    if users and (rules.always_wild or rules.deal_makes_wild or rules.options.jokers):
        yield from _by_share(list(rules.shares), lambda share: () if share in users else _not_wild(rules, share))


def _not_wild(rules: Rules, share: Share) -> Iterator[str]:
    if not (rules.options.jokers and "jokers" in share.ranking.heeds):
        yield "nothing is wild"
    elif rules.always_wild or rules.deal_makes_wild:
        yield "only a joker is wild"


def _the_pot(rules: Rules) -> Iterator[str]:
    shares, recipe = rules.shares, rules.recipe
    yield capital(f"{who_takes_the_pot(rules)}.")
    for share in shares:
        kin = [each for each in shares if type(each.ranking) is type(share.ranking)]
        for rule in share.ranking.rules:
            yield f"For {share.name}: " * any(rule not in each.ranking.rules for each in kin) + rule
    unsure = [share for share in shares if share.ranking.may_go_unwon]
    if len(unsure) == 1 and len(shares) == 2:
        sure = next(share for share in shares if share not in unsure)
        yield f"If nobody wins {unsure[0].name}, {_winner(rules, sure)} takes all."
    elif unsure and len(shares) > 1:
        yield f"A share that nobody wins goes to the other{'s' * (len(shares) > 2)}."
    if recipe.unwon == "best" and shares[0].ranking.has_qualifier:
        yield f"If nobody qualifies at all, {_winner(rules, shares[0])} takes the pot anyway."
    elif len(unsure) == len(shares):
        yield f"If nobody {'qualifies' if len(shares) == 1 else 'wins any'}, the pot stays."
    if recipe.must_show:
        yield f"Even the last player in must show{' and qualify' * bool(unsure)}."
    if rules.options.declare:
        yield f"We declare: one coin for {shares[1].name}, two for {shares[0].name}, three for both."
    elif rules.is_high_low:
        yield "Cards speak."


def _the_stakes(rules: Rules) -> Iterator[str]:
    if rules.penalty is not None:
        yield f"Whoever holds and loses {f'must {costs(rules.penalty)}' if rules.penalty else 'pays nothing'}."
    if rules.series:
        yield rules.series.rule
    if rules.recipe.dummy:
        yield "Unless the best holder beats the extra hand, every holder loses and the pot stays."
    if rules.options.cap and acts("cap", rules):
        yield f"Nobody matches more than {money(rules.options.cap)}."


def _the_fine_print(rules: Rules) -> Iterator[str]:
    """Whatever else is not plain poker."""
    said: dict[str, list[str]] = {}
    for id, option in OPTIONS.items():
        if option.parts_say_it or option.bill:
            continue
        heeding = [share for share in rules.shares if id in acting_on(share, rules)]
        values = [value_of(each.options, id) for each in heeding] or [value_of(rules.options, id)] * acts(id, rules)
        for value in dict.fromkeys(value for value in values if value != value_of(DEFAULTS, id)):
            its = [share for share in heeding if value_of(share.options, id) == value]
            said.setdefault(f"for {_names(its)}, " * (its != heeding), []).append(phrase(id, value))
    return (capital(f"{whose}we play {'; '.join(phrases)}.") for whose, phrases in said.items())
