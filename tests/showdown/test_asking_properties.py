"""Saying less about a showdown may get it refused, but never pays anybody else."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pokerrules import PokerError, judge
from pokerrules.basics.cards import SUITS, bare_card, write_cards
from pokerrules.hands.packs import full_pack
from pokerrules.showdown.request import write_request
from pokerrules.showdown.settle import dummy_seat
from pokerrules.showdown.verdict import outcome_of
from tests.showdown.requests import cases, showdown

REQUESTS = [case["request"] for name in ("dealt", "recipes", "more-games") for case in cases(name)]


def some_outcomes(seed):
    return map(outcome_of, Random(seed).sample(REQUESTS, min(settings().max_examples * 2, len(REQUESTS))))


def unless_refused(request):
    try:
        return outcome_of(request)
    except PokerError:
        return None


def result(outcome):
    return outcome.winners, outcome.payouts


def with_cards(outcome, change):
    """The request, with each card that has a rank changed. An unpaid card follows the one in its hand."""

    def changed(cards):
        return tuple(change(card) if card.rank else card for card in cards)

    def seat(old):
        cards = changed(old.cards)
        return replace(old, cards=cards, unpaid=tuple(cards[old.cards.index(card)] for card in old.unpaid))

    position = outcome.position
    seats, common = tuple(map(seat, position.seats)), position.common and changed([position.common])[0]
    return write_request(outcome.rules, replace(position, seats=seats, table=changed(position.table), common=common))


def redealt(outcome, rng):
    pack = list(full_pack(outcome.rules.options))
    rng.shuffle(pack)
    return with_cards(outcome, lambda card: pack.pop([each.rank for each in pack].index(card.rank)))


def has_a_flush(outcome):
    """For a low, one that its player had to dodge counts too."""
    rules, position = outcome.rules, outcome.position
    seats = [*outcome.left, *[dummy_seat(position)] * rules.recipe.dummy] if outcome.scores else []
    for share in (each for each in rules.shares if any(rung.suited for rung in each.ranking.classes)):
        claims = rules.claims(position, outcome.now, seats, share)
        if any(hand.hand_class.suited for hand in share.hands(claims).values()):
            return True
        suits = (Counter(held.card.suit for held in each.cards) for claim in claims for each in claim.holdings)
        if share.ranking.side == "low" and any(count[suit] >= share.ranking.size for count in suits for suit in SUITS):
            return True
    return False


def test_without_suits_it_is_refused_or_judged_as_the_same_ranks_with_no_flush():
    rng, compared = Random(1), 0
    for outcome in some_outcomes(1):
        if bare := unless_refused(with_cards(outcome, lambda card: bare_card(card.rank))):
            others = (unless_refused(redealt(outcome, rng)) for _ in range(3))
            for other in (each for each in (outcome, *others) if each and not has_a_flush(each)):
                assert result(bare) == result(other), write_request(other.rules, other.position)
                compared += 1
    assert compared > 30


def test_one_forgotten_suit_is_asked_for_or_changes_nothing():
    """A flush is spared the question only if fewer than three of its suits are given."""
    rng, judged = Random(2), 0
    for outcome in some_outcomes(2):
        hands = [hand for each in outcome.hands.values() for hand in each.values() if hand.cards]
        sizes = {share.ranking.size for share in outcome.rules.shares if share.ranking.side}
        if hands and sizes <= {5} and not outcome.rules.options.jokers:
            lost = rng.choice(max(hands, key=lambda hand: (hand.hand_class.suited, rng.random())).cards)
            forgotten = iter([bare_card(lost.rank)])
            request = with_cards(outcome, lambda card: next(forgotten, card) if card is lost else card)  # noqa: B023
            if found := unless_refused(request):
                assert result(found) == result(outcome), request
                judged += 1
    assert judged > 5


def test_a_hand_by_its_own_name_is_too_close_or_changes_nothing():
    rng, judged = Random(3), 0
    for outcome in some_outcomes(3):
        share, *others = outcome.rules.shares
        if others or not share.ranking.side or not outcome.scores or outcome.now.dead or outcome.now.scoopers:
            continue
        request = write_request(outcome.rules, replace(outcome.position, wild_now=told(outcome)))
        for player in request["players"]:
            hand = outcome.hands.get(player["name"], {}).get(share.id)
            if hand and rng.random() < 0.7 and not outcome.now.out:
                name = rng.choice([hand.name, hand.hand_class.name])
                player.update(cards=name + " low" * name[0].isdigit(), unpaid=None)
        if found := unless_refused(request):
            assert result(found) == result(outcome), request
            judged += 1
    assert judged > 3


def told(outcome):
    by_the_deal = (each for each in outcome.now.upshots if each.effect.turns_up_wild or each.effect.takes_wild_now)
    return (
        tuple(entry for each in by_the_deal for entry in each.wild)
        if any(each.turns_up_wild or each.takes_wild_now for each in outcome.rules.effects)
        else None
    )


def test_the_hands_laid_down_are_refused_or_change_nothing():
    judged = 0
    for outcome in some_outcomes(4):
        now, share = outcome.now, outcome.rules.shares[0]
        if not outcome.scores or now.pot_stays or now.out or now.scoopers:
            continue
        request = write_request(outcome.rules, replace(outcome.position, table=(), wild_now=told(outcome)))
        for player in request["players"]:
            hand = outcome.hands.get(player["name"], {}).get(share.id)
            player["cards"] = f"[{write_cards(hand.cards)}]" if hand else ""
            player["unpaid"] = [card for card in player.get("unpaid", "").split() if card in player["cards"]]
        if (found := unless_refused(request)) and found.position.is_laid_down:
            assert result(found) == result(outcome), request
            judged += 1
    assert judged > 3


BEST_FIRST = ("five aces", "four kings", "a flush", "a pair")


@settings(max_examples=settings().max_examples * 3)
@given(
    st.permutations(BEST_FIRST), st.lists(st.integers(1, 9), min_size=4, max_size=4), st.integers(0, 3), st.booleans()
)
def test_each_cent_goes_to_the_best_hand_that_matched_it(hands, stakes, dead, has_fold):
    players = [{"cards": hand, "put_in": stake} for hand, stake in zip(hands, stakes, strict=True)]
    players[0]["folded"] = has_fold
    request = showdown("custom", *players, pot=sum(stakes) + dead)
    best_first = sorted(
        request["players"], key=lambda player: (bool(player.get("folded")), BEST_FIRST.index(player["cards"]))
    )
    expected = Counter({best_first[0]["name"]: dead})
    for cent in range(1, 10):
        if matched := [player for player in best_first if player["put_in"] >= cent]:
            expected[matched[0]["name"]] += len(matched)
    assert judge(request).payouts == +expected


WORDS = "a A an of to with and over high low full up pair two three four 3s kings fives ace nine 7 10 K flush straight"
WORDS += " royal wheel trip quad kicker natural wild big cat skeet hearts all x jk o s ( ) [ ] / - ,"
PHRASES = st.lists(st.sampled_from(WORDS.split()), max_size=7)
GAMES = st.sampled_from(["custom", "razz", "lowball", "texas-holdem", "follow-the-queen", "three-card-guts", "badugi"])


@settings(max_examples=settings().max_examples * 5)
@given(GAMES, PHRASES, st.sampled_from([" ", "-", ""]), st.sampled_from(["a pair", "K K 9 5 2"]))
def test_any_words_are_judged_or_refused(game, words, between, other):
    if outcome := unless_refused(showdown(game, between.join(words), other)):
        assert result(outcome_of(write_request(outcome.rules, outcome.position))) == result(outcome)


@settings(max_examples=settings().max_examples * 3)
@given(st.lists(st.sampled_from(["no-limit", "PL", "omaha", "stud", "hi-lo", "8/b", "split", "O8", "(", "7", "razz"])))
def test_any_name_of_a_game_is_judged_or_refused(words):
    if outcome := unless_refused(showdown(" ".join(words), "a pair", "two pair")):
        assert outcome.winners in ({"high": ("Bob",)}, {"low": ("Ann",)})
