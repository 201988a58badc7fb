"""Every option, and each of its choices, in a player's words."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pokerrules.basics.cards import RANK_NAMES
from pokerrules.basics.words import a, capital, listed, money, number
from pokerrules.games.rules import Rules
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import wild_words
from pokerrules.house.bearing import acts
from pokerrules.parts.option_text import CHOICES

# "ruling": ours, where the sources are silent or disagree. "variation": some tables judge the same cards otherwise.
# "deal": it changes the cards, the play or what the pot is for. "price": an amount in cents.
Kind = Literal["ruling", "variation", "deal", "price"]


class Choice(NamedTuple):
    value: Any
    label: str  # on a button, under the setting's title
    phrase: str  # completes "A table that plays ..."


@dataclass(frozen=True)
class Setting:
    id: str
    kind: Kind
    title: str
    choices: tuple[Choice, ...] = ()  # the default first; none for a list or a price
    per_game: bool = False  # it makes a game what it is, so no house chooses it for all games at once

    def acts(self, rules: Rules) -> bool:
        return acts(self.id, rules)

    def choice(self, value: Any) -> Choice:
        """The words for any value, be it a list or a price."""
        if self.kind == "price":
            price = money(value) if value else "no charge"
            return Choice(value, capital(price), f"{price} {_PRICES[self.id][1]}")
        if self.id == "wild":
            cards = listed(map(wild_words, value)) or "nothing"
            return Choice(value, capital(cards), f"{cards} wild")
        if self.id == "freaks":
            hands = freak_words(value)
            return Choice(value, capital(hands), hands)
        return next(choice for choice in self.choices if choice.value == value)


def phrase(id: str, value: Any) -> str:
    """Completes "A table that plays ..."."""
    return SETTINGS[id].choice(value).phrase


def freak_words(entries: list[str] | tuple[str, ...]) -> str:
    called = {id for entry in entries for id in FREAK_GROUPS.get(entry, [entry])}
    if len(missing := [id for id in FREAKS if id not in called]) <= 3:
        return f"every freak hand but {listed(map(_freak_name, missing))}" if missing else "every freak hand"
    pets = FREAK_GROUPS["cats-and-dogs"] if called.issuperset(FREAK_GROUPS["cats-and-dogs"]) else ()
    others = [_freak_name(id) for id in FREAKS if id in called and id not in pets]
    return listed([*others, "cats and dogs"] if pets else others) or "no freak hands"


def _freak_name(id: str) -> str:
    return ("" if FREAKS[id].plural else "the ") + FREAKS[id].name.lower()


def _setting(id: str, kind: Kind, title: str, *words: tuple[str, str], per_game: bool = False) -> Setting:
    """`words` are a label and a phrase for each of the option's values, in the order of `CHOICES`."""
    choices = tuple(Choice(value, *said) for value, said in zip(CHOICES.get(id, ()), words, strict=True))
    return Setting(id, kind, title, choices, per_game)


_PRICES = {
    "wild-price": ("A wild card dealt face up costs", "for a wild card dealt face up"),
    "change-price": ("Changing a wild rank costs", "to change a wild rank"),
    "stake": ("Each player's stake", "as each player's stake"),
    "penalty": ("Holding and losing costs", "for holding and losing"),
    "cap": ("The most that anyone matches", "at the most to match the pot"),
}

# A table of words: one choice a line reads better than the formatter's one string a line.
# fmt: off
SETTINGS = {setting.id: setting for setting in (
    _setting("pack", "deal", "The pack",
        *((capital(pack.name), f"the {pack.name}") for pack in PACKS.values()), per_game=True),
    _setting("jokers", "deal", "Jokers",
        ("None", "no jokers"),
        ("One", "one joker"),
        ("Two", "two jokers")),
    _setting("joker", "variation", "What a joker can be",
        ("Anything", "jokers fully wild"),
        ("The bug", "the joker as the bug (an ace, or to fill a straight or flush)"),
        ("The narrow bug", "the joker as the narrow bug (an ace, or to fill a straight flush)")),
    _setting("wild", "deal", "Wild cards"),
    _setting("ace-is-lowest", "ruling", "When your lowest card is wild, an ace is",
        ("High", "aces high in finding your lowest card"),
        ("The lowest", "aces low in finding your lowest card")),
    _setting("natural-beats-wild", "ruling", "Equal hands, one with more wild cards",
        ("They tie", "wild hands level with natural ones"),
        ("Fewer wild cards wins", "natural hands above equal wild ones")),
    _setting("freaks", "deal", "Freak hands"),
    _setting("royal-beats-five-of-a-kind", "variation", "The best hand of all",
        ("Five of a kind", "five of a kind above a royal flush"),
        ("A royal flush", "a royal flush above five of a kind")),
    _setting("dogs-beat-cats", "variation", "Cats against dogs",
        ("Cats win", "cats above dogs"),
        ("Dogs win", "dogs above cats")),
    _setting("flush-beats-full-house", "variation", "A flush against a full house",
        ("The full house wins", "a full house above a flush"),
        ("The flush wins", "a flush above a full house")),
    _setting("straight-beats-flush", "ruling", "A straight against a flush, in three or four cards",
        ("The flush wins", "a flush above a straight"),
        ("The straight wins", "a straight above a flush in short hands")),
    _setting("trips-beat-straight", "variation", "Three of a kind against a straight",
        ("The straight wins", "a straight above three of a kind"),
        ("Three of a kind wins", "three of a kind above a straight")),
    _setting("straights-and-flushes", "deal", "In a high hand, straights and flushes",
        ("Count", "straights and flushes"),
        ("Count for nothing", "no straights or flushes"), per_game=True),
    _setting("natural-royal-on-top", "variation", "A royal flush with no wild card, against five of a kind",
        ("Five of a kind wins", "five of a kind above a natural royal flush"),
        ("The royal flush wins", "a natural royal flush above five of a kind")),
    _setting("loose-skeet", "ruling", "Besides its nine, five and two, a skeet needs",
        ("A card in each gap", "the strict skeet (a card in each gap)"),
        ("Any two in between", "the loose skeet (any two odd cards between the nine and the two)")),
    _setting("ace-low-runs", "ruling", "In a straight, an ace plays",
        ("High or low", "aces high or low in a straight"),
        ("High only", "aces high only in a straight")),
    _setting("hand-size", "deal", "Cards in a hand",
        *((capital(number(size)), f"{number(size)}-card hands") for size in CHOICES["hand-size"]), per_game=True),
    _setting("use", "ruling", "With table cards, a hand is",
        ("Any five", "any five cards, your own or the table's"),
        ("Two of yours and three of those", "exactly two of your own cards with three of the table's"), per_game=True),
    _setting("split", "deal", "Who takes the pot",
        ("High hand", "high hand takes all"),
        ("Low hand", "low hand takes all"),
        ("High and low split", "high-low"),
        ("High and high spade split", "half the pot to the highest spade in the hole"), per_game=True),
    _setting("low", "ruling", "The best low",
        ("6-4-3-2-A", "ace-to-six low (6-4-3-2-A is best)"),
        ("5-4-3-2-A", "the wheel (5-4-3-2-A is the best low)"),
        ("7-5-4-3-2", "deuce-to-seven low (aces are high, so 7-5-4-3-2 is best)")),
    _setting("low-limit", "variation", "To win half the pot, a low must be",
        ("Anything", "no qualifier for low"),
        *((f"{top} or better", f"{a(RANK_NAMES[top])}-or-better low") for top in CHOICES["low-limit"][1:])),
    _setting("wilds-in-low", "ruling", "In a low hand, a wild card is",
        ("Still wild", "wild cards wild for low too"),
        ("Its face value", "wild cards at face value for low")),
    _setting("declare", "deal", "At a high-low showdown",
        ("Cards speak", "cards speak"),
        ("Players declare", "declaring (high, low or both)")),
    _setting("piggy-ties", "ruling", "A player who declares both ways, and ties",
        ("Loses everything", "that a player going both ways loses on a tie"),
        ("Shares", "that a player going both ways shares on a tie")),
    _setting("lone-declarer", "ruling", "The only player to declare low",
        ("Wins that half", "that a lone low declarer needn't qualify"),
        ("Must still qualify", "that a lone low declarer must qualify")),
    _setting("queens-wild", "variation", "When you follow the queen, queens are",
        ("Not wild", "the queens themselves not wild"),
        ("Wild as well", "queens wild as well")),
    _setting("centre-card", "deal", "After a pair shows, the wild rank comes from",
        ("The next up card", "the next up card wild after a pair"),
        ("A centre card", "a card dealt to the centre wild after a pair")),
    _setting("centre-in-low", "ruling", "For low, the centre of the cross",
        ("Can't be used", "the centre card barred for low"),
        ("May be used", "the centre card allowed for low")),
    _setting("form", "deal", "Where a game can be draw or stud",
        ("Dealer's choice", "draw or stud as the dealer likes"),
        ("Draw", "it as a draw game"),
        ("Stud", "it as a stud game")),
    _setting("draw", "deal", "With a single card",
        ("No draw", "no draw"),
        ("You may change it", "a draw")),
    _setting("variations", "deal", "This game's own variations", per_game=True),
    *(_setting(id, "price", title) for id, (title, _) in _PRICES.items()),
)}
# fmt: on
