"""A picture for each step of a deal: a small figure with a caption, and a panel where it takes a few sentences."""

from collections.abc import Iterator

from pokerrules.basics.cards import rank_index, rank_plural
from pokerrules.basics.words import capital, counted, listed, money, number
from pokerrules.games.rounds import round_terms
from pokerrules.games.rules import Rules
from pokerrules.parts.effects.prices import costs
from pokerrules.parts.steps import Step
from pokerrules.views.markup import Child
from pokerrules.views.sketch import A_BET, CARD_HEIGHT, CARD_WIDTH, FAN, PITCH, Figure, Heading, Panel, Pen

_FACES = {"down": "d", "up": "u", "up-or-down": "?"}


def pictures(rules: Rules, pen: Pen, step: Step, count: int, earlier: int) -> Iterator[Figure | Panel | Heading]:
    """Of a step that is taken `count` times running, and was taken so many times `earlier`."""
    places = range(earlier + 1, earlier + count + 1)
    if step.name in _FACES:
        yield _dealt(pen, _FACES[step.name], count)
    elif rules.recipe.rounds:
        yield from _round(rules.rounds[earlier], pen)
    elif step.name == "roll":
        cards = [pen.card(at * PITCH, 0, "u", str(place)) for at, place in enumerate(places)]
        yield Figure(cards, count * PITCH - 2, "turn", f"Everyone turns {counted(count, 'card')}.")
    else:
        for place in places:
            yield from _money(rules, pen, step)
            yield from _changing(rules, pen, step)
            yield from _offering(pen, step, place)
            yield from _in_turn(rules, pen, step)
            yield from _handless(rules, pen, step)


def _dealt(pen: Pen, face: str, count: int) -> Figure:
    way = {"d": "down", "u": "up", "?": "up or down"}[face]
    caption = "up or\ndown" if face == "?" and count == 1 else f"{count} {way}" if count > 1 else way
    spoken = f"{capital(counted(count, 'card'))} each, face {way}."
    return Figure(pen.cards(0, 0, face * count), count * PITCH - 2, caption, spoken)


def _fan(count: int) -> int:
    return CARD_WIDTH + FAN * (count - 1)


def _swap(pen: Pen, out: str, into: str) -> list[Child]:
    left = _fan(len(out)) + 4
    arrows = [pen.arrow(left + 16, 14, -16), pen.arrow(left, 25, 16)]
    return [pen.cards(0, 0, out, FAN), arrows, pen.cards(left + 20, 0, into, FAN)]


def _in_the_middle(pen: Pen, count: int) -> list[Child]:
    return [pen.outline(-3, -3, _fan(count) + 6, CARD_HEIGHT + 6), pen.cards(0, 0, "d" * count, FAN)]


def _money(rules: Rules, pen: Pen, step: Step) -> Iterator[Figure | Panel]:
    match step.name:
        case "bet":
            yield Figure(pen.chip(0, 10), 18, "", A_BET)
        case "blinds":
            yield Figure(pen.chip(0, 10), 18, "blind", "The first player bets blind.")
            yield Figure([pen.chip(0, 15), pen.chip(0, 6)], 18, "straddle", "The second doubles it.")
        case "stake":
            price = money(rules.options.stake)
            yield Figure([pen.chip(0, y) for y in (19, 10, 1)], 18, f"{price}\neach", f"Each puts in {price}.")
        case "open":
            yield Figure(pen.chip(0, 10), 18, f"{rank_plural(step.n)}\nto open", A_BET)
        case "hold-or-drop":
            yield _hold_or_drop(rules, pen, step)


def _dropping(pen: Pen, held: int) -> list[Child]:
    return [pen.cards(45 - _fan(held), 0, "d" * held, FAN), pen.line("M62 4v28m-5 -6l5 6l5 -6")]


def _hold_or_drop(rules: Rules, pen: Pen, step: Step) -> Panel:
    held = min(len(rules.deal.stages[rules.deal.steps.index(step)]), 3)
    return Panel(_dropping(pen, held), 70, CARD_HEIGHT, "Hold or drop", " ".join(_holding(rules)))


def _round(rules: Rules, pen: Pen) -> Iterator[Figure | Heading]:
    """Its rules and its showdown, which end a line."""
    if terms := round_terms(rules.recipe):
        wild = rules.recipe.round.get("wild", ())
        card = pen.spot(0, 0, int(wild[0]), "wild") if len(wild) == 1 and wild[0].isdecimal() else pen.card(0, 0, "u")
        yield Figure(card, CARD_WIDTH, "\n".join(terms), f"{capital(listed(terms))}.")
    yield Figure(_dropping(pen, 3), 70, "hold or drop", "Hold or drop.")
    yield Heading("")


def _holding(rules: Rules) -> Iterator[str]:
    yield "All at once, on three."
    if rules.recipe.dummy:
        yield "To win, you must also beat the extra hand."
    if rules.deal.total("extra-hand"):
        yield from (effect.rule for effect in rules.effects if not effect.spots)
    if price := rules.penalty:
        cap = rules.options.cap if not isinstance(price, int) else None
        yield f"Hold and lose, and you {costs(price)}{f', up to {money(cap)}' if cap else ''}."
    if rules.series:
        yield rules.series.rule


def _changing(rules: Rules, pen: Pen, step: Step) -> Iterator[Figure]:
    n, fan, cards = step.n, _fan(step.n), counted(step.n, "card")
    match step.name:
        case "draw":
            caption = f"draw up to {n}" if n > 1 else "draw 1\nor none"
            yield Figure(_swap(pen, "-", "d" * n), fan + 51, caption, f"Each may exchange {'up to ' * (n > 1)}{cards}.")
        case "take-one-or-two":
            spoken = "Each takes one card, or throws one away and takes two."
            yield Figure(_swap(pen, "-", "dd"), 87, "take 1, or throw 1\nand take 2", spoken)
        case "pass":
            shapes = [pen.arrow(18, 19, -18), pen.cards(22, 0, "d" * n, FAN)]
            yield Figure(shapes, fan + 22, f"pass {n} left", f"Each passes {cards} to the left.")
        case "keep":
            yield Figure(pen.cards(0, 0, "d" * n, FAN), fan, f"keep {n}", f"Each keeps {cards}.")
        case "discard":
            shapes = [pen.cards(0, 0, "d" * n, FAN), pen.cross(fan - CARD_WIDTH, 0)]
            yield Figure(shapes, fan, f"throw\naway {n}", f"Each throws away {cards} from the hole.")
        case "flip":
            apart = FAN * (n > 1)  # or a fan would pass for more of the cards just dealt
            shapes = [pen.cards(apart, 0, "u" * n, FAN), pen.turning(apart + fan - CARD_WIDTH / 2, CARD_HEIGHT)]
            yield Figure(shapes, fan + apart, f"flip {n}", f"Everyone turns up {cards} from the hole, by choice.")
        case "replace":
            spoken = "Each replaces one card at a time, as often as they like: up for up, down for down."
            yield Figure(_swap(pen, "-", "?"), 78, "replace one at a time,\nas often as you like", spoken)
        case "twist":
            yield Figure(_swap(pen, "-", "?"), 78, "twist", "A twist.")
        case "forehead":
            yield Figure(pen.forehead(0, 0), CARD_WIDTH, "forehead", "A card each, to the forehead.")
        case "extra-hand":
            yield Figure(_in_the_middle(pen, n), fan, "extra hand", f"{capital(cards)} to an extra hand.")
        case "widow":
            yield Figure(_in_the_middle(pen, n), fan, "the widow", f"{capital(number(n))} more make the widow.")


def _offering(pen: Pen, step: Step, place: int) -> Iterator[Figure]:
    if step.name == "keep-or-pass":
        yield Figure([pen.card(0, 0, "u", str(place)), pen.chip(32, 10)], 50, f"round {place}", "")
    elif word := {"push": "push", "offer": "offer", "auction": "bid", "buy": "buy"}.get(step.name):
        yield Figure(pen.card(0, 0, "u"), CARD_WIDTH, word, f"An up card each, by {word}.")


def _in_turn(rules: Rules, pen: Pen, step: Step) -> Iterator[Panel]:
    """Steps that go round until something happens."""
    match step.name:
        case "turn-to-beat" | "beat-the-card":
            goal = "show the best high hand" if step.name == "turn-to-beat" else "turn the highest card yet"
            shapes = [pen.cards(0, 0, "ddd", 3), pen.arrow(37, 19, 14), pen.card(55, 0, "u"), pen.chip(86, 10)]
            words = f"In turn, one card at a time, until you {goal}. Then there is a bet."
            yield Panel(shapes, 104, CARD_HEIGHT, "Don't look: turn" if rules.deal.is_played_blind else "Turn", words)
        case "gather":
            shapes = [*(pen.card(at * 19, 0, "u", "8") for at in range(4)), pen.chip(89, 10)]
            words = "A rank that somebody holds goes to them, and they open a bet. Four of a kind wins."
            yield Panel(shapes, 107, CARD_HEIGHT, "Deal face up, around the table", words)
        case "hit":
            shapes = [
                pen.cards(0, 0, "uu", FAN),
                pen.card(40, 0, "-"),
                pen.text(53.5, 25, "?", size=18),
                pen.chip(72, 10),
            ]
            words = "In turn, face up. Bet, and go around again, until nobody takes one."
            yield Panel(shapes, 90, CARD_HEIGHT, "Take a card, or pass", words)
        case "knock":
            shapes = [
                pen.cards(0, 0, "ddd", 3),
                pen.card(44, 0, "u"),
                pen.text(16, 53, "stock"),
                pen.text(58, 53, "waste"),
            ]
            words = "In turn, from either pile. Knock, and each other player has one more turn."
            yield Panel(shapes, 76, 56, "Take one, discard one", words)
        case "widow":
            words = "One player may take it whole. Then it lies face up: exchange in turn until somebody knocks."
            yield Panel(_swap(pen, "d", "uuu"), 96, CARD_HEIGHT, "Swap with the widow", words)


def _handless(rules: Rules, pen: Pen, step: Step) -> Iterator[Panel]:
    def faces(*labels: str) -> list[Child]:
        return [pen.card(at * PITCH, 0, "u", label) for at, label in enumerate(labels)]

    width = 3 * PITCH - 2
    match step.name:
        case "keep-or-swap":
            words = "In turn, with the player on your left. The dealer swaps with the deck."
            yield Panel(_swap(pen, "d", "d"), 78, CARD_HEIGHT, "Keep it, or swap it", words)
            shapes = [pen.card(0, 0, "d"), pen.arrow(31, 19, 12), pen.line("M47 7v24"), pen.card(51, 0, "u", "K")]
            yield Panel(shapes, 78, CARD_HEIGHT, "A king stops a swap", "Show it, and your neighbor is stuck.")
            shapes = [pen.card(0, 0, "u", "A"), pen.chip(36, 10), pen.chip(58, 10), pen.cross(53.5, 0)]
            rule = rules.series.rule if rules.series else ""
            yield Panel(shapes, 78, CARD_HEIGHT, "Everybody shows", f"{rule} The ace is low.")
        case "in-between":
            posts = [*faces("4"), pen.card(PITCH, 0, "-"), pen.chip(PITCH + 4.5, 10), pen.card(2 * PITCH, 0, "u", "J")]
            words = "Bet up to the pot. With a pair or neighbors, the turn passes."
            yield Panel(posts, width, CARD_HEIGHT, "Two posts, in turn", words)
            yield Panel(faces("4", "9", "J"), width, CARD_HEIGHT, "Between", "Take your bet from the pot.")
            yield Panel(faces("4", "K", "J"), width, CARD_HEIGHT, "Outside", "Pay your bet into the pot.")
            yield Panel(faces("4", "J", "J"), width, CARD_HEIGHT, "On a post", "Pay double.")


def footnote(rules: Rules, pen: Pen, step: Step) -> Panel | None:
    """What a small figure stands for. It is said once, below the deal."""
    price = rules.options.change_price
    match step.name:
        case "hold-or-drop" if rules.recipe.rounds:
            return _hold_or_drop(rules, pen, step)
        case "keep-or-pass":
            shapes = [pen.arrow(18, 19, -18), pen.card(22, 0, "u"), pen.chip(55, 10)]
            words = "Or pass it left, and keep the next from the deck. Bet after every card that is kept."
            return Panel(shapes, 73, CARD_HEIGHT, "Keep the card you are offered", words)
        case "push":
            words = "Keep the card you are offered, or push it to your left and keep the next from the deck."
            return Panel([pen.arrow(18, 19, -18), pen.card(22, 0, "u")], 49, CARD_HEIGHT, "Push", words)
        case "offer":
            refused = min(step.n - 1, 2)
            shapes = [pen.cards(0, 0, "u" * (refused + 1)), *(pen.cross(at * PITCH, 0) for at in range(refused))]
            words = f"You see up to {counted(step.n, 'card')}, one at a time. Keep one, or be stuck with the last."
            return Panel(shapes, (refused + 1) * PITCH, CARD_HEIGHT, "Offer", words)
        case "auction":
            shapes = [pen.cards(0, 0, "uuu", 2 * FAN), *(pen.chip(68, y) for y in (19, 10, 1))]
            words = "A card for each player lies face up. Sealed bids go in the pot, and the highest picks first."
            return Panel(shapes, 86, CARD_HEIGHT, "Bid", words)
        case "buy":
            return _for_sale(pen, step, price)
        case "twist":
            words = f"You may replace one card{f' for {money(price)}' * bool(price)}: up for up, down for down."
            return Panel(_swap(pen, "-", "?"), 78, CARD_HEIGHT, "Twist", words)
        case "forehead":
            words = "Hold it up without looking. Everyone sees it but you."
            return Panel(None, 0, 0, "On the forehead", words)
        case "open":
            pair = [pen.card(at * 19, 0, "u", rank_index(step.n)) for at in range(2)]
            words = "If nobody can, ante and deal again" + ", needing a higher pair, up to aces" * bool(step.manner)
            return Panel(pair, 46, CARD_HEIGHT, f"It takes {rank_plural(step.n)} or better to open", f"{words}.")
    return None


def _for_sale(pen: Pen, step: Step, price: int) -> Panel:
    prices, top = step.prices(price)
    labels = [money(each) if each else "free" for each in (*prices, top)]
    pitch = max(PITCH + 1, 7 * max(map(len, labels)))
    faces = "u" * step.n + "d"
    words = "In turn, buy one, or take the deck's top card face up. The row is refilled."
    if pitch * len(faces) > 320:
        return Panel(pen.cards(0, 0, "uud"), 3 * PITCH, CARD_HEIGHT, "Buy", f"{words} The prices: {listed(labels)}.")
    shapes = [pen.cards(0, 0, faces, pitch), *(pen.text(at * pitch + 13.5, 53, each) for at, each in enumerate(labels))]
    return Panel(shapes, pitch * step.n + CARD_WIDTH, 56, "Buy", words)
